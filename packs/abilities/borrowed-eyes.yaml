name: Borrowed Eyes
type: ability
icon: all-seeing-eye
color: "#2a6a78"
folder: Spells
system:
  description: |
    Take one creature's sight for a while, and see with it yourself.

    It is blind meanwhile. You see whatever its eyes are pointed at, in the dark too if it can.
  powers:
    - spell: true
      within: 60
      most: 1
      save: { dc: 4, against: blindness }
      effects:
        - { kind: condition, condition: blind, until: rounds, byForce: true }
