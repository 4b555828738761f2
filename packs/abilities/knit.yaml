name: Knit
type: ability
icon: hand-bandage
color: "#27612f"
folder: Spells
system:
  description: |
    A wound that you touch closes, and itches for a week. Healing brings round someone who is down or
    unconscious.
  powers:
    - uses: { max: 2, per: day }
      effects:
        - { kind: heal, formula: 1d6 + @level, raises: true }
