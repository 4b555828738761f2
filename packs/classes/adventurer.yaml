name: Adventurer
type: class
icon: hiking
system:
  key: adventurer
  hpBase: 4
  hpPerLevel: 4
  attackPerLevel: 0.5
  description: |
    You are a scholar, a pedlar, a runaway, or anyone else who goes underground with no training
    for it.

    *House ruling:* you have 4 HP, and 4 more for each level. The class has no features, so a copy of it
    is a good start for a class of your own.
