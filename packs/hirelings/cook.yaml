name: Cook
type: character
icon: cooking-pot
color: "#8a7a2a"
system:
  abilities: { str: 12, dex: 9, con: 12, int: 11, wis: 13, cha: 12 }
  hireling: { wage: 5 }
  description: |
    Comes with a pot and six rations.

    Has opinions on which monsters are best boiled.

    *House ruling:* hirelings are our own.
items:
  - classes/adventurer
  - weapons/club
  - gear/cooking-pot
  - gear/flour
  - { from: gear/ration, system: { quantity: 6 } }
