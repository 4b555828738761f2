name: Thunderclap
type: ability
icon: wind-slap
color: "#22557f"
folder: Spells
system:
  description: |
    You clap once. Every creature next to you takes the damage, and falls prone unless it saves. The
    whole level hears.
  powers:
    - save: { dc: 4, against: thunder }
      uses: { max: 1, per: day }
      effects:
        - { kind: damage, formula: 1d6, type: thunder, onSave: full }
        - { kind: condition, condition: prone }
