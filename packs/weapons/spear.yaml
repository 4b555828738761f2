name: Spear
type: weapon
icon: barbed-spear
folder: Melee
system:
  penetration: 6
  damageDie: 6
  flatDamage: 4
  damageType: piercing
  slots: 2
  price: 3
  description: |
    As good as a sword for a third of the price, and twice the trouble to carry.
