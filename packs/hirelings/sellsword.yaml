name: Sellsword
type: character
icon: swordwoman
color: "#8a3a3a"
system:
  abilities: { str: 13, dex: 11, con: 12, int: 10, wis: 9, cha: 10 }
  hireling: { wage: 30 }
  description: |
    A real Fighter, who can step in front of a blow for you.

    Can @[classes/defend], and mentions it whenever wages come up.

    *House ruling:* hirelings are our own.
items:
  - classes/fighter
  - weapons/sword
  - { from: armor/leather, system: { equipped: true } }
  - { from: gear/ration, system: { quantity: 1 } }
