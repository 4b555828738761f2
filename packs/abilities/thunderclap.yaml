name: Thunderclap
type: ability
icon: wind-slap
color: "#22557f"
folder: Spells
system:
  formula: 1d6
  damageType: thunder
  save: { dc: 4, against: thunder, damage: full }
  condition: prone
  uses: { max: 1 }
  description: |
    You clap once. Every creature next to you takes the damage, and falls prone unless it saves. The
    whole level hears.
