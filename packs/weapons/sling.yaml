name: Sling
type: weapon
icon: sling
folder: Ranged
system:
  penetration: 4
  damageDie: 4
  flatDamage: 3
  damageType: bludgeoning
  properties: [ranged, concealable]
  range: 80
  slots: 0
  price: 1
  description: |
    A strip of leather that passes for a belt. Every stream bed is an armory.
