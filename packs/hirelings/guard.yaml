name: Guard
type: character
icon: guards
color: "#56657a"
system:
  abilities: { str: 12, dex: 10, con: 12, int: 9, wis: 10, cha: 9 }
  hireling: { wage: 15 }
  description: |
    Stands in a doorway with a spear and a shield.

    Twelve years on a town gate, and nothing ever came through it.

    *House ruling:* hirelings are our own.
items:
  - classes/adventurer
  - weapons/spear
  - { from: armor/padded, system: { equipped: true } }
  - { from: armor/light-wooden-shield, system: { equipped: true } }
  - { from: gear/ration, system: { quantity: 1 } }
