name: Javelin
type: weapon
icon: thrown-spear
folder: Melee
system:
  penetration: 6
  damageDie: 4
  flatDamage: 3
  damageType: piercing
  properties: [throwable]
  range: 60
  slots: 1
  price: 1
  description: |
    A light spear, balanced for throwing and cheap enough to leave behind.
