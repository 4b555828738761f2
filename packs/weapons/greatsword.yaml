name: Greatsword
type: weapon
icon: two-handed-sword
folder: Melee
system:
  penetration: 6
  damageDie: 8
  flatDamage: 5
  damageType: slashing
  properties: [twoHanded]
  slots: 2
  price: 30
  description: |
    As tall as its bearer, and quicker than it looks.
