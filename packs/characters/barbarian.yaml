name: Ulf the Thirsty
type: character
icon: barbarian
color: "#b9772a"
system:
  abilities: { str: 16, dex: 10, con: 15, int: 8, wis: 9, cha: 11 }
  xp: 2000
  coins: { gp: 3 }
  description: |
    He came down from the hills to settle a bar bill, and it keeps growing.

    **To play him:** @[classes/rage] when the fight is worth finishing, and @[classes/quaff] when it is
    over. Everything hits him, so hit it first.
items:
  - { from: classes/barbarian, system: { level: 2 } }
  - weapons/greataxe
  - weapons/handaxe
  - { from: gear/booze, system: { quantity: 4 } }
  - { from: gear/ration, system: { quantity: 4 } }
  - { from: gear/torch, system: { quantity: 4 } }
  - gear/rope
