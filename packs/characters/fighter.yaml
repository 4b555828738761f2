name: Brenna the Shield
type: character
icon: swordwoman
color: "#2f6f9c"
system:
  abilities: { str: 14, dex: 11, con: 13, int: 9, wis: 10, cha: 12 }
  xp: 2000
  coins: { gp: 8 }
  description: |
    A caravan guard who has never lost a passenger, though she has lost two caravans.

    **To play her:** stand beside whoever is weakest and @[classes/defend] them. When a die is too good
    to waste, spend it on a trip.
items:
  - { from: classes/fighter, system: { level: 2 } }
  - weapons/sword
  - weapons/dagger
  - { from: armor/chain-shirt, system: { equipped: true } }
  - { from: armor/light-wooden-shield, system: { equipped: true } }
  - { from: gear/ration, system: { quantity: 4 } }
  - { from: gear/torch, system: { quantity: 4 } }
