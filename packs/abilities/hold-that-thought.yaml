name: Hold That Thought
type: ability
icon: hourglass
color: "#7a6a2a"
folder: Spells
system:
  description: |
    One creature stops in the middle of whatever it was doing.

    So does anything that it has just thrown, spilled or said. All of it carries on afterwards.
  powers:
    - spell: true
      within: 30
      most: 1
      save: { dc: 4, against: paralysis }
      effects:
        - { kind: condition, condition: paralyzed, until: rounds, byForce: true }
