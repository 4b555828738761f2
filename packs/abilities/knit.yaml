name: Knit
type: ability
icon: hand-bandage
color: "#27612f"
folder: Spells
system:
  description: |
    A wound that you touch closes, and itches for a week.

    Healing brings round someone who is down or unconscious. It mends rope and cloth too.
  powers:
    - spell: true
      within: 5
      most: 1
      effects:
        - { kind: heal, formula: "@force + @level", raises: true }
