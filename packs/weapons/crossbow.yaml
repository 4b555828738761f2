name: Crossbow
type: weapon
icon: crossbow
folder: Ranged
system:
  penetration: 8
  damageDie: 4
  flatDamage: 3
  damageType: piercing
  properties: [ranged, twoHanded, ammunition]
  range: 120
  slots: 2
  price: 35
  description: |
    Comes with one @[gear/quiver]{quiver} of bolts, and takes an afternoon to learn. Knights think it unfair.
