name: Battleaxe
type: weapon
icon: war-axe
folder: Melee
system:
  penetration: 4
  damageDie: 8
  flatDamage: 5
  damageType: slashing
  slots: 1
  price: 10
  description: |
    A heavy edge for one hand. It glances off steel and bites deep into anything else.
