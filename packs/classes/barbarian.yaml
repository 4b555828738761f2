name: Barbarian
type: class
icon: barbarian
system:
  key: barbarian
  hpBase: 10
  hpPerLevel: 10
  stepsPenetration: true
  forbidsArmor: true
  attackPerLevel: 1
  grants:
    - { level: 1, uuid: "uuid:classes/rage" }
    - { level: 2, uuid: "uuid:classes/quaff" }
    - { level: 3, uuid: "uuid:classes/mighty-strength" }
    - { level: 4, uuid: "uuid:classes/mighty-rage" }
  description: |
    You win by fury: you hit harder than anyone, and outlast what hits back.

    Your Penetration die is one step larger with every weapon, and you can't wear armor. *House ruling:*
    a shield is allowed, and you have 10 HP, and 10 more for each level.

    | Level | Feature |
    | --- | --- |
    | 1 | @[classes/rage] |
    | 2 | @[classes/quaff] |
    | 3 | @[classes/mighty-strength] |
    | 4 | @[classes/mighty-rage] |
