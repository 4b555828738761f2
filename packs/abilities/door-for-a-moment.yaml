name: Door for a Moment
type: ability
icon: wooden-door
color: "#6b4a2a"
folder: Spells
system:
  description: |
    Chalk a door on a wall, a floor or a lid, and it opens.

    Whatever is halfway through when it shuts goes to the side that the GM likes better.
  powers:
    - spell: true
      to: self
      effects:
        - kind: text
          text: >-
            The door goes through @force feet of anything but iron, and stays for a minute.
