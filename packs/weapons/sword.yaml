name: Sword
type: weapon
icon: broadsword
folder: Melee
system:
  penetration: 6
  damageDie: 6
  flatDamage: 4
  damageType: slashing
  slots: 1
  price: 10
  description: |
    The weapon that all others are measured against. It leaves a hand free for a shield or a torch.
