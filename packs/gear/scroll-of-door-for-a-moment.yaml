name: Scroll of Door for a Moment
type: gear
icon: tied-scroll
color: "#6b4a2a"
folder: Scrolls
system:
  slots: 0
  price: 100
  description: |
    Chalk a door on a wall, a floor or a lid, and it opens.

    *House ruling:* anyone can cast @[abilities/door-for-a-moment] from it, with d6, d4, d4. It is used up
    unless Strain is 6.
  powers:
    - spell: true
      to: self
      uses: { consumes: item }
      effects:
        - kind: text
          text: >-
            The door goes through @force feet of anything but iron, and stays for a minute.
