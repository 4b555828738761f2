name: Wizard
type: class
icon: pointy-hat
system:
  key: wizard
  hpBase: 4
  hpPerLevel: 4
  attackPerLevel: 0.5
  forbidsArmor: true
  forbidsShield: true
  spells: { first: 2, perLevel: 1 }
  description: |
    You win by changing the question: your spells always go off, and you choose what they cost you.

    Roll your casting dice and give one each to **Force** (how much), **Grip** (the save's DC) and **Strain**.
    You keep the spell if Strain is at least 4, plus 1 for each earlier casting of it since a night's rest.
    A 1 is also one of the @[tables/mishaps].

    | Level | Spells known | Casting dice |
    | --- | --- | --- |
    | 1 | 2 | d6, d6, d4 |
    | 2 | 3 | d6, d6, d6 |
    | 3 | 4 | d8, d6, d6 |
    | 4 | 5, and 1 more each level | d8, d8, d6 |

    *House ruling:* the whole class. You have 4 HP, and 4 more for each level. You can't wear armor or carry a
    shield.
