name: Handaxe
type: weapon
icon: wood-axe
folder: Melee
system:
  penetration: 4
  damageDie: 6
  flatDamage: 4
  damageType: slashing
  properties: [throwable]
  range: 20
  slots: 1
  price: 4
  description: |
    Splits kindling, doors and, at ten paces, an argument.
