name: Mace
type: weapon
icon: flanged-mace
folder: Melee
system:
  penetration: 6
  damageDie: 6
  flatDamage: 4
  damageType: bludgeoning
  slots: 1
  price: 10
  description: |
    For foes with no blood to spill and plenty of bones to break.
