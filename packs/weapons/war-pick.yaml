name: War Pick
type: weapon
icon: war-pick
folder: Melee
system:
  penetration: 8
  damageDie: 4
  flatDamage: 3
  damageType: piercing
  slots: 1
  price: 12
  description: |
    All of its weight arrives on one point. The hole is small, but it goes all the way through.
