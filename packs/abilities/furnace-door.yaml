name: Furnace Door
type: ability
icon: fireball
color: "#9c2722"
folder: Spells
system:
  formula: 2d6 + @level
  damageType: fire
  save: { dc: 4, against: fire, damage: half }
  uses: { max: 1 }
  description: |
    For one breath, somewhere very hot is next door. Target everything in a 15 ft cone. A save halves
    the damage.
