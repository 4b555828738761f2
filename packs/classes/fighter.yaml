name: Fighter
type: class
icon: swords-emblem
system:
  key: fighter
  hpBase: 5
  hpPerLevel: 5
  stepsPenetration: true
  attackPerLevel: 1
  grants:
    - { level: 1, uuid: "uuid:classes/defend" }
    - { level: 2, uuid: "uuid:classes/mighty-maneuvers" }
    - { level: 3, uuid: "uuid:classes/extra-attacks" }
    - { level: 4, uuid: "uuid:classes/mighty-maneuvers-d6" }
  description: |
    You win by skill: you guard your friends, and get more out of the same dice than anyone else.

    Your Penetration die is one step larger with every weapon. *House ruling:* you have 5 HP, and 5 more
    for each level.

    | Level | Feature |
    | --- | --- |
    | 1 | @[classes/defend] |
    | 2 | @[classes/mighty-maneuvers] |
    | 3 | @[classes/extra-attacks] |
    | 4 | @[classes/mighty-maneuvers-d6] |
