name: Porter
type: character
icon: knapsack
color: "#7a6240"
system:
  abilities: { str: 16, dex: 9, con: 13, int: 8, wis: 10, cha: 9 }
  hireling: { wage: 3 }
  description: |
    Carries sixteen slots, and asks what is in none of them.

    Was not hired to fight, and will say so.

    *House ruling:* hirelings are our own.
items:
  - classes/adventurer
  - weapons/club
  - { from: gear/sack, system: { quantity: 2 } }
  - gear/rope
  - { from: gear/ration, system: { quantity: 1 } }
