name: Scroll of Beneath Notice
type: gear
icon: tied-scroll
color: "#4d5a6b"
folder: Scrolls
system:
  slots: 0
  price: 100
  description: |
    One creature becomes too dull to look at, until it attacks.

    *House ruling:* anyone can cast @[abilities/beneath-notice] from it, with d6, d4, d4. It is used up
    unless Strain is 6.
  powers:
    - spell: true
      within: 5
      most: 1
      uses: { consumes: item }
      effects:
        - { kind: condition, condition: invisible, until: minutes, byForce: true }
