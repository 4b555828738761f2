name: Dagger
type: weapon
icon: plain-dagger
folder: Melee
system:
  penetration: 4
  damageDie: 6
  flatDamage: 4
  damageType: piercing
  properties: [concealable, throwable, grappling]
  range: 20
  slots: 1
  price: 2
  description: |
    Poor against armor, but it hides in a boot, flies well, and still works when someone has you by the
    throat.
