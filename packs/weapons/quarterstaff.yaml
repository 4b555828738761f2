name: Quarterstaff
type: weapon
icon: wizard-staff
folder: Melee
system:
  penetration: 4
  damageDie: 6
  flatDamage: 4
  damageType: bludgeoning
  properties: [twoHanded]
  slots: 1
  price: 0
  description: |
    Six feet of ash. No gate guard will ask you to hand over a walking stick.
