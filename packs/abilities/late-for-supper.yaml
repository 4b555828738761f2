name: Late for Supper
type: ability
icon: sprint
color: "#8a5a2a"
folder: Spells
system:
  description: |
    Up to four creatures run as though their mothers were calling.

    They can cross water, if they don't stop to think about it.
  powers:
    - spell: true
      within: 30
      most: 4
      effects:
        - { kind: bonus, key: system.speed, amount: 5, byForce: true }
