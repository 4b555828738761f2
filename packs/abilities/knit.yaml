name: Knit
type: ability
icon: hand-bandage
color: "#27612f"
folder: Spells
system:
  formula: 1d6 + @level
  heals: true
  uses: { max: 2 }
  description: |
    A wound that you touch closes, and itches for a week. Healing brings round someone who is down or
    unconscious.
