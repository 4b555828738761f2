name: Warhammer
type: weapon
icon: warhammer
folder: Melee
system:
  penetration: 8
  damageDie: 4
  flatDamage: 3
  damageType: bludgeoning
  slots: 1
  price: 12
  description: |
    A small head on a long haft, made to be felt through plate.
