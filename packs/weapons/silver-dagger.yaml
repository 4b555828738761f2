name: Silver Dagger
type: weapon
icon: sacrificial-dagger
folder: Melee
system:
  penetration: 4
  damageDie: 6
  flatDamage: 4
  damageType: piercing
  properties: [concealable, throwable, grappling]
  range: 20
  tags: [silver]
  slots: 1
  price: 30
  description: |
    A @[weapons/dagger]{dagger} for the things that steel only annoys. Its *silver* tag sets off any
    weakness to silver.
