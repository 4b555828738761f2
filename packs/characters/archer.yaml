name: Wren the Poacher
type: character
icon: bowman
color: "#3f8450"
system:
  abilities: { str: 11, dex: 16, con: 11, int: 10, wis: 14, cha: 8 }
  xp: 2000
  coins: { gp: 12 }
  description: |
    She knows every path in the baron's forest, and the baron knows her name.

    **To play her:** shoot from behind the line. She has a level in each of two classes, and can
    @[classes/defend] a friend in a pinch.
items:
  - classes/fighter
  - classes/adventurer
  - weapons/bow
  - gear/quiver
  - weapons/dagger
  - { from: armor/studded-leather, system: { equipped: true } }
  - { from: gear/ration, system: { quantity: 4 } }
  - { from: gear/torch, system: { quantity: 4 } }
  - gear/rope
