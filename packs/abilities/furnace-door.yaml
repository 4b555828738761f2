name: Furnace Door
type: ability
icon: fireball
color: "#9c2722"
folder: Spells
system:
  description: |
    For one breath, somewhere very hot is next door to up to three creatures.

    They must stand in one 15 ft cone. Something on the far side has begun to notice the draught.
  powers:
    - spell: true
      within: 15
      most: 3
      save: { dc: 4, against: fire }
      effects:
        - { kind: damage, formula: "@force + @level", type: fire, onSave: half }
