name: Thunderclap
type: ability
icon: wind-slap
color: "#22557f"
folder: Spells
system:
  description: |
    Clap once, to hurt and fell everyone next to you, friend or foe.

    The whole level hears.
  powers:
    - spell: true
      to: everyone
      within: 5
      save: { dc: 4, against: blast }
      effects:
        - { kind: damage, formula: "@force", type: thunder, onSave: full }
        - { kind: condition, condition: prone }
