name: Bow
type: weapon
icon: pocket-bow
folder: Ranged
system:
  penetration: 6
  damageDie: 6
  flatDamage: 4
  damageType: piercing
  properties: [ranged, bow, twoHanded, ammunition]
  range: 150
  slots: 1
  price: 25
  description: |
    Comes with one @[gear/quiver]{quiver}. Under Dodge & Parry it can be swung at a blow, once: that breaks it.
