name: Club
type: weapon
icon: wood-club
folder: Melee
system:
  penetration: 4
  damageDie: 6
  flatDamage: 4
  damageType: bludgeoning
  slots: 1
  price: 0
  description: |
    Free wherever there are trees or furniture.
