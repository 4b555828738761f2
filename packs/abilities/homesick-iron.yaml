name: Homesick Iron
type: ability
icon: magnet
color: "#55606b"
folder: Spells
system:
  description: |
    One creature's weapon remembers the mine, and sets off for it.

    It works on any iron thing that one hand can hold: a key, a bolt, a crown.
  powers:
    - spell: true
      within: 30
      most: 1
      save: { dc: 4, against: disarm }
      effects:
        - { kind: condition, condition: disarmed }
        - kind: text
          text: >-
            The weapon slides 5 × @force feet in a direction that you choose.
