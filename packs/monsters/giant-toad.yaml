name: Giant Toad
type: monster
icon: frog
color: "#6b5236"
folder: Beasts
system:
  level: 2
  defense: 2
  size: medium
  morale: 6
  speed: 20
  tags: [beast]
  resistsWell: [poison, shove]
  immune: [disarm]
  coins: { gp: 8 }
  description: >-
    A toad the size of a hay bale sits on a mossy step, with a small gold crown on its head. It gazes at you
    with noble sorrow, and purses its lips.
  concept: It is not a prince, but it has never had to hunt since it found the crown.
  powers: >-
    Its tongue brings you in for The Kiss, and its skin puts to sleep whoever touches it, by lip or by fist.
    Go in to shake a friend awake and risk joining them, or stand back and cut at what might be royalty.
  tactics:
    motive: Food keeps walking up to it with its eyes shut.
    role: A sitting trap, defended by its admirers.
    goal: One sleeper, small enough to swallow.
    nerve: It leaps for the pond at the first real wound, holding its crown on.
    movement: Not at all, and then twenty feet.
  environment:
    kinds: [swamp, forest, water]
    text: >-
      A lily pond in a ruined pleasure garden, with slimy steps and one sound punt. Several hopefuls are
      camped on the bank, and will fight anyone who hurts him.
  weaknesses:
    - kind: versatile
      text: It goes after the crown before anything else, wherever that is knocked or thrown.
      clue: It has tied the thing on with pondweed.
    - kind: implied
      text: It has to shut its eyes to swallow, and is blind for that round.
      clue: The ducks cross the pond only while it is eating.
  endings: >-
    Uncrown it in front of the hopefuls and they will do the rest. A swallowed sleeper has about a turn, and
    is generally brought up again because of the shoes.
  dungeon:
    kinds: [blocksPath, faction]
    text: >-
      It squats on the well cover, and a party of goblin legitimists brings it flies and petitions.
  world:
    life: It takes a suitor a month and slugs between, and winters in the mud under the throne.
    origins:
      - It ate the frog who really was one.
      - A matchmaker set it up in business, and keeps the jewelry.
    lead: The dowager has recognized it as her son, and the coronation is on Friday.
  threats:
    kinds: [reputation, time]
    text: In three kingdoms you are now spoken of as regicides.
  surprises:
    - But what if it is?
    - It would honestly be a better king than the next in line.
    - Lick it on purpose, for a night's sleep in the haunted wing?
  rewards: The crown is real, and so is the stone in its head.
items:
  - name: Tongue
    type: weapon
    icon: tongue
    system:
      description: Fifteen feet long, and very forward.
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: bludgeoning
      properties: [natural]
      slots: 0
      powers:
        - name: The Kiss
          on: hit
          save: { dc: 3, against: sleep }
          effects:
            - { kind: move, feet: 10, direction: toward, onSave: full }
            - { kind: condition, condition: asleep }
  - name: Clammy Skin
    type: ability
    icon: dripping-goo
    system:
      description: You dream of a wedding.
      powers:
        - on: struck
          when: { range: melee, ask: Did the attacker touch it with bare skin? }
          save: { dc: 3, against: sleep }
          effects:
            - { kind: condition, condition: asleep }
  - name: Small Gold Crown
    type: gear
    icon: crown
    system:
      description: Somebody is presumably looking for it.
      reward: true
      price: 120
      slots: 0.25
  - name: Toadstone
    type: gear
    icon: stone-sphere
    system:
      description: It sweats when laid on a venomous bite.
      reward: true
      price: 80
      slots: 0
      powers:
        - within: 5
          most: 1
          uses: { max: 1 }
          effects:
            - { kind: cure, condition: poisoned }
