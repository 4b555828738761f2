name: Pim the Blameless
type: character
icon: hooded-assassin
color: "#55606b"
system:
  abilities: { str: 10, dex: 16, con: 11, int: 12, wis: 10, cha: 13 }
  xp: 2000
  coins: { gp: 17 }
  description: |
    He was somewhere else at the time, and can bring witnesses.

    **To play him:** go first and go quietly. In a fight, wait for a friend to trip someone or put them to
    sleep, and then @[classes/backstab].
items:
  - { from: classes/thief, system: { level: 2 } }
  - weapons/sword
  - weapons/dagger
  - weapons/sling
  - { from: armor/leather, system: { equipped: true } }
  - gear/lockpicks
  - gear/rope
  - { from: gear/ration, system: { quantity: 4 } }
  - { from: gear/torch, system: { quantity: 4 } }
