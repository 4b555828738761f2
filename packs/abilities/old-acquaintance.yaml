name: Old Acquaintance
type: ability
icon: charm
color: "#8a3560"
folder: Spells
system:
  description: |
    One creature is sure that it knows you from somewhere, and is too polite to ask.

    It won't fight you or your friends unless you hurt it. It remembers everything afterwards.
  powers:
    - spell: true
      within: 30
      most: 1
      save: { dc: 4, against: charm }
      effects:
        - { kind: condition, condition: charmed, until: rounds, byForce: true }
