name: Furnace Door
type: ability
icon: fireball
color: "#9c2722"
folder: Spells
system:
  description: |
    For one breath, somewhere very hot is next door. Target everything in a 15 ft cone. A save halves
    the damage.
  powers:
    - save: { dc: 4, against: fire }
      uses: { max: 1, per: day }
      effects:
        - { kind: damage, formula: 2d6 + @level, type: fire, onSave: half }
