name: Crocodile
type: monster
icon: croc-jaws
color: "#6b5236"
folder: Beasts
system:
  level: 3
  defense: 3
  size: large
  morale: 7
  speed: 20
  resistsWell: [shove]
  immune: [trip, disarm]
  armor: { coverage: 12, dr: 3 }
  tags: [beast, reptile]
  defenses: [{ multiplier: 0.5, tags: [drowning] }]
  description: One of the logs has nostrils.
  concept: >-
    The crocodile has watched this ford for eighty years, and takes only those who do the same thing twice.
  powers: >-
    It ignores a first crossing. Return by the same stones or draw water at the same spot, and it strikes with
    the situational bonus, then offers the Death Roll's choice between your arm and your air.
  tactics:
    motive: You have become predictable.
    role: One lunge at the last in line.
    goal: Wedge a body under the bank to tenderize.
    nerve: It can afford to wait a year, so two wounds are enough to put it off.
    movement: A torpedo in the channel; ashore, one short dash and then a lie-down.
  environment:
    kinds: [water, swamp]
    text: >-
      Seven stepping stones in brown water, with the fifth a little too far. Mangrove roots on the left bank
      make a cage that it can't get its head into.
  weaknesses:
    - kind: versatile
      text: >-
        The muscles that open its jaws are feeble, and once they are shut a belt or one brave hug will keep
        them so.
      clue: A strand of waterweed round its snout has it thrashing for a full minute.
    - kind: soft
      text: It shows a pale underside as it rolls, where blows do double damage.
      clue: The only scar on it is low on one flank, from a heron.
      multiplier: 2
      circumstance: in the belly
  endings: >-
    A thumb in the eye or a fist down the throat buys release. Its larder has an air pocket, and more than one
    person has woken there and swum home.
  dungeon:
    kinds: [blocksPath, watches]
    text: It lies in the flooded passage that is the shortest way out, and lets every party in.
  world:
    life: It eats six times a year, and basks agape while plovers see to its teeth.
    origins:
      - It was the god of a temple now under the silt, and still has the earrings.
      - The moat was drained and nobody thought about where the contents would go.
    lead: The ferryman has never been touched, and will sell his list of 365 different routes.
  threats:
    kinds: [treasure, time]
    text: Whatever the victim carried sinks in the mud, and the dry way round takes two days.
  surprises:
    - Roll with it or against it?
    - Go home by the crossing you know, or by one you have not sounded?
    - Someone has to repeat themselves on purpose, as bait.
  rewards: It swallows stones for ballast, and 2d6 of them are temple garnets.
items:
  - name: Jaws
    type: weapon
    icon: needle-jaws
    system:
      penetration: 8
      damageDie: 8
      flatDamage: 5
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Clamp
          on: hit
          when: { targetLacks: [grappled] }
          save: { dc: 5, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
  - name: Death Roll
    type: ability
    icon: whirlwind
    system:
      description: >-
        Each round that it has someone in its jaws in the water. A victim who chooses to spin with it takes no
        damage, but is carried 20 feet deeper.
      powers:
        - on: turnStart
          when: { ask: "Is it in the water, with a victim who fights the roll?" }
          to: grappled
          effects:
            - { kind: damage, formula: 1d8, type: bludgeoning }
  - name: Temple Garnet
    type: gear
    icon: marbles
    system:
      reward: true
      quantity: 7
      slots: 0
      price: 25
      description: Polished by eighty years in a gizzard.
