name: Halberd
type: weapon
icon: halberd
folder: Melee
system:
  penetration: 8
  damageDie: 6
  flatDamage: 4
  damageType: slashing
  properties: [twoHanded]
  slots: 2
  price: 20
  description: |
    An axe, a hook and a spike on a pole: the foot soldier's answer to a knight.
