name: Maul
type: weapon
icon: flat-hammer
folder: Melee
system:
  penetration: 4
  damageDie: 10
  flatDamage: 6
  damageType: bludgeoning
  properties: [twoHanded]
  slots: 2
  price: 15
  description: |
    Slow enough to see coming. What it does land on stays down.
