name: Thief
type: class
icon: cloak-dagger
system:
  key: thief
  hpBase: 6
  hpPerLevel: 4
  attackPerLevel: 0.5
  armorLimit: 2
  grants:
    - { level: 1, uuid: "uuid:classes/backstab", leaves: 4 }
    - { level: 1, uuid: "uuid:classes/light-fingers" }
    - { level: 2, uuid: "uuid:classes/slippery" }
    - { level: 3, uuid: "uuid:classes/dirty-trick" }
    - { level: 4, uuid: "uuid:classes/backstab-2d6" }
  description: |
    You win by cheating: you get in where nobody should, and strike whoever is looking the other way.

    | Level | Feature |
    | --- | --- |
    | 1 | @[classes/backstab], @[classes/light-fingers] |
    | 2 | @[classes/slippery] |
    | 3 | @[classes/dirty-trick] |
    | 4 | @[classes/backstab-2d6] |

    *House ruling:* the whole class. You have 6 HP, and 4 more for each level. Armor above Defense 2 turns every
    feature off.
