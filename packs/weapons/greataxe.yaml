name: Greataxe
type: weapon
icon: battle-axe
folder: Melee
system:
  penetration: 6
  damageDie: 8
  flatDamage: 5
  damageType: slashing
  properties: [twoHanded]
  slots: 2
  price: 20
  description: |
    Both hands, a wide swing, and no second thoughts.
