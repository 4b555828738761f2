name: Adventurer
type: class
icon: hiking
system:
  key: adventurer
  hpBase: 4
  hpPerLevel: 4
  attackPerLevel: 0.5
  description: |
    You are a thief, a scholar, a hedge wizard, or anyone else who goes underground without making a
    trade of violence.

    *House ruling:* you have 4 HP, and 4 more for each level. The class has no features, so a copy of it
    is a good start for a class of your own.
