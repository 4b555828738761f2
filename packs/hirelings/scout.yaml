name: Scout
type: character
icon: pocket-bow
color: "#4d7a5a"
system:
  abilities: { str: 9, dex: 15, con: 10, int: 11, wis: 14, cha: 9 }
  hireling: { wage: 10 }
  description: |
    Goes ahead with a pole, and usually comes back.

    Quick, sharp-eyed and unarmored.

    *House ruling:* hirelings are our own.
items:
  - classes/adventurer
  - weapons/sling
  - weapons/dagger
  - gear/pole
  - gear/chalk
  - { from: gear/candle, system: { quantity: 3 } }
  - { from: gear/ration, system: { quantity: 1 } }
