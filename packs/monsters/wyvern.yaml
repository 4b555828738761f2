name: Wyvern
type: monster
icon: wyvern
color: "#6b5236"
folder: Beasts
system:
  level: 7
  defense: 3
  size: large
  morale: 8
  speed: 60
  resistsWell: [shove, poison]
  immune: [disarm]
  tags: [dragon]
  coins: { cp: 340 }
  description: >-
    Two legs, two ragged wings and a head too small for either. It lands on a heap of pots and horse brasses,
    and coughs hopefully, without result.
  concept: >-
    A stupid, venomous animal that once saw a dragon and has been doing an impression ever since.
  powers: >-
    Every third round it stops to breathe fire, which it can't. If nobody screams and dives for cover it is
    humiliated, and Snatches the least impressed to drop from a height.
  tactics:
    motive: It understands that knights are supposed to come, and here you finally are.
    role: A dive-bomber with pauses for display.
    goal: Carry off a princess, meaning anyone in a pointed hat.
    nerve: Real fire terrifies it into a morale check.
    movement: It needs a cliff or a 40-foot run to get airborne.
  environment:
    kinds: [mountain, plains]
    text: >-
      A sea stack joined to the land by a knife-edge path. Its tinware hoard slides like scree, and a ship's
      net is tangled in the nest.
  weaknesses:
    - kind: versatile
      text: Play along, and whoever falls down pretending to be burned is ignored from then on.
      clue: The local goats all topple over when it coughs, then get up and go on grazing.
    - kind: soft
      text: >-
        With its wings spread for the run-up, a blow to the membrane does double damage and grounds it.
      clue: The turf is plowed with the marks of failed departures.
      multiplier: 2
      circumstance: during its takeoff run
  endings: >-
    Lay a shiny kettle before it on bended knee and it is your gracious overlord. Princesses are kept on a
    ledge and brought dead seals.
  dungeon:
    kinds: [loot, blocksPath]
    text: >-
      It sits on the top of the tower, taking anything that glints from those who cross the courtyard.
  world:
    life: It gulps seals and washing, and sleeps in great discomfort on its saucepans.
    origins:
      - Dragons lay them as decoys.
      - A herald drew one by mistake, and nature felt obliged.
    lead: The town has offered a dragon-sized reward, and would prefer that nobody looked closely.
  threats:
    kinds: [gear, reputation]
    text: >-
      It goes off with helmets and shields, and anyone who boasts of this dragon will meet someone who knows.
  surprises:
    - Spend your action cowering, to keep it happy?
    - Stab it at 30 feet up, or wait for the nest?
    - The dragon it copies has heard about the impression, and wants to be taken to see.
  rewards: Among the pans is one real grail, and an egg raised on flattery will carry a rider.
items:
  - name: Snapping Jaws
    type: weapon
    icon: fangs
    system:
      penetration: 6
      damageDie: 12
      flatDamage: 7
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Tribute
          on: hit
          when: { hits: 2 }
          save: { dc: 4, against: disarm }
          effects:
            - { kind: gear, action: take, what: shield }
  - name: Tail Barb
    type: weapon
    icon: spiked-tail
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Barb Venom
          on: hit
          save: { dc: 4, against: poison }
          uses: { max: 2 }
          effects:
            - { kind: damage, formula: 2d6, type: poison }
            - { kind: condition, condition: poisoned }
  - name: Snatch
    type: ability
    icon: bird-claw
    system:
      description: Made on a dive, in place of attacking. It climbs 30 feet a round with its catch.
      powers:
        - when: { ask: "Is it in the air, and has the target failed to cower?" }
          within: 60
          most: 1
          save: { dc: 4, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
  - name: Barb Venom
    type: ability
    icon: poison-bottle
    system:
      description: Follows a hit with the tail.
  - name: The Real Grail
    type: gear
    icon: holy-water
    system:
      reward: true
      slots: 1
      price: 1200
      description: It was under a colander.
      powers:
        - within: 5
          most: 1
          uses: { max: 1 }
          effects:
            - { kind: heal, formula: 2d6 }
            - { kind: cure, condition: poisoned }
