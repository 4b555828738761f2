name: Cyclops
type: monster
icon: cyclops
color: "#8a4a29"
folder: Giants
system:
  level: 11
  defense: 3
  size: huge
  morale: 9
  speed: 40
  tags: [giant]
  resistsWell: [trip, disarm]
  immune: [shove, grapple]
  coins: { gp: 1200 }
  description: >-
    Far off on the hillside, a shepherd with one eye holds up a finger and thumb and squints at you between
    them. The thumb arrives.
  concept: >-
    The cyclops can't tell small from far away, and wherever he is looking, neither can the world.
  powers: >-
    He can Pick Up anyone he sees, at any distance, and the farther off you are the smaller and more
    crushable. Run toward him to be your own size, or get behind something and stay there.
  tactics:
    motive: There are tiny people on his view again.
    role: A siege engine at a mile, and only a big man at arm's length.
    goal: Put you on the shelf, with the ships.
    nerve: He is alarmed by anything that gets suddenly larger.
    movement: He hardly needs to, and bumps into things when he does.
  environment:
    kinds: [mountain, water, plains]
    text: >-
      A bare headland with a mile of open grass, a few sheepfolds and a sunken stream. The castle on his
      mantelpiece is a real one, and its garrison will shoot for you.
  weaknesses:
    - kind: versatile
      text: >-
        Whatever is held close to his eye is enormous, so a thrown hat is a wall and a knife at that range
        deals double damage.
      clue: He lives in dread of a particular wasp.
      multiplier: 2
      circumstance: right up at his eye
    - kind: soft
      text: Smoke, fog, dusk or a flash from a mirror leaves him only the reach of his arm.
      clue: The fishermen put out only in the worst visibility.
  endings: >-
    Teach him perspective, with two sheep and a great deal of patience, and he loses the knack for good.
    Those he collects are kept in a bottle, and fed crumbs the size of loaves.
  dungeon:
    kinds: [watches, loot]
    text: He sits at the end of the longest corridor, and takes whatever crosses it.
  world:
    life: >-
      He picks cattle off the mainland like berries, and pulls a distant forest over himself at night.
    origins:
      - He traded the other eye for having everything within reach.
      - He walked out of a very early painting.
    lead: He has been looking thoughtfully at the moon, and has got out a plate.
  threats:
    kinds: [gear, time]
    text: He sets things down on the horizon, and it is a long walk back.
  surprises:
    - Charge a giant, as the safest thing to do?
    - Ask to be put down on that far mountain, and save a month?
    - The fleet on his shelf still has its crews, and they are at war with your king.
  rewards: A shelf of real ships six inches long, and the lens that he was too vain to wear.
items:
  - name: Finger and Thumb
    type: weapon
    icon: grab
    system:
      description: He closes them on where you appear to be.
      penetration: 10
      damageDie: 12
      flatDamage: 7
      damageType: bludgeoning
      count: 2
      range: 600
      properties: [natural]
      slots: 0
      powers:
        - name: Pick Up
          on: hit
          save: { dc: 6, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
            - { kind: gear, action: drop, what: weapon }
        - name: Roll Between the Fingers
          on: turnStart
          to: grappled
          effects:
            - { kind: damage, formula: 2d6, type: bludgeoning }
  - name: Flick
    type: ability
    icon: pointing
    system:
      description: He brushes some specks off the landscape.
      powers:
        - within: 600
          most: 3
          save: { dc: 6, against: shove }
          uses: { recharge: 5 }
          effects:
            - { kind: damage, formula: 3d6, type: bludgeoning, onSave: half }
            - { kind: move, feet: 60, direction: away }
            - { kind: condition, condition: prone }
  - name: Cyclops's Monocle
    type: gear
    icon: spectacle-lenses
    system:
      description: Look through it, and you can give one distant person a poke.
      reward: true
      price: 2500
      slots: 2
      powers:
        - within: 600
          most: 1
          save: { dc: 5, against: shove }
          uses: { max: 1 }
          effects:
            - { kind: move, feet: 10, direction: away }
            - { kind: condition, condition: prone }
