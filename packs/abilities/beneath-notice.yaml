name: Beneath Notice
type: ability
icon: invisible
color: "#4d5a6b"
folder: Spells
system:
  description: |
    One creature becomes too dull to look at, until it attacks.

    Dogs, small children and tax collectors are not fooled.
  powers:
    - spell: true
      within: 5
      most: 1
      effects:
        - { kind: condition, condition: invisible, until: minutes, byForce: true }
