name: Torchbearer
type: character
icon: torch
color: "#b5651d"
system:
  abilities: { str: 9, dex: 12, con: 10, int: 9, wis: 11, cha: 10 }
  hireling: { wage: 2 }
  description: |
    Holds the light, so that you can hold a shield.

    Young, cheap and never far from the stairs.

    *House ruling:* hirelings are our own.
items:
  - classes/adventurer
  - weapons/club
  - { from: gear/torch, system: { quantity: 6 } }
  - gear/tinderbox
  - { from: gear/ration, system: { quantity: 1 } }
