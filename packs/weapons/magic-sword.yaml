name: Magic Sword
type: weapon
icon: rune-sword
folder: Melee
system:
  penetration: 6
  damageDie: 6
  flatDamage: 4
  damageType: slashing
  magic: true
  slots: 1
  price: 500
  description: |
    Like any magic weapon, it steps Penetration up once, here from d6 to d8. Under Dodge & Parry it
    gives +1 to attack instead.
