name: Dragon Hatchling
type: monster
icon: dinosaur-egg
color: "#8f2f3a"
folder: Legends
system:
  level: 2
  defense: 3
  size: small
  morale: 8
  speed: 30
  tags: [dragon]
  immune: [disarm, fire]
  defenses:
    - { multiplier: 0.5, tags: [fire] }
  coins: { cp: 3 }
  description: >-
    A dragon the size of a calf, with a piece of shell on its head. It is lying on a spoon, a buckle and a
    live hen, and it has just seen something better.
  concept: It is starting its first hoard, and has not been told that people don't count.
  powers: >-
    It pounces on the shiniest of you and Lies On them, and Hiccups fire when it is hit. The one underneath
    is quite safe until the rescue begins.
  tactics:
    motive: It woke up yesterday knowing only the word "mine".
    role: A wrestler that wants one opponent, and hisses at the rest.
    goal: Get you onto the pile, and have you stay there.
    nerve: Badly hurt, it cries for its mother, who is 1d6 turns away.
    movement: In pounces, with a good deal of flapping and no flight.
  environment:
    kinds: [cave, mountain, forest]
    text: >-
      A hayloft that it takes for a mountain, with one ladder and a hoist. Everything is dry, and the horse
      trough is directly below the door.
  weaknesses:
    - kind: versatile
      text: It drops what it has for whatever somebody else seems to want more.
      clue: It abandoned a silver cup on seeing two crows quarrel over a rag.
    - kind: implied
      text: It falls asleep in three rounds on a hoard that keeps still.
      clue: The hen has worked this out, and goes for a walk every afternoon.
  endings: >-
    Swap yourself for something noisier, such as a bag of bells. The collected are licked, counted hourly
    and never fed.
  dungeon:
    kinds: [loot, blocksPath]
    text: >-
      It has taken the keys, the door handles and one sentry, and is sitting on them in the only stairwell.
  world:
    life: It teethes on pewter, and can't sleep on anything flat.
    origins:
      - The egg was sold as a cannonball.
      - Its mother puts them out at a week old, near something easy.
    lead: >-
      The miller's daughter has been missing for two days, and is calling from the barn that she is fine but
      would like a sandwich.
  threats:
    kinds: [treasure, noise]
    text: It works the coins out of your pockets by kneading.
  surprises:
    - Lie still and wait, with the others watching?
    - Stop it crying, by one means or another?
    - >-
      In three hundred years it will be a great power, and will remember its first treasure fondly.
  rewards: The shell, and a dragon who will always think of you as belongings.
items:
  - name: Milk Teeth
    type: weapon
    icon: fangs
    system:
      description: It carries things by the scruff.
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Lie On
          on: hit
          save: { dc: 3, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
        - name: Knead
          on: turnStart
          to: grappled
          effects:
            - { kind: coins, formula: 2d6 }
  - name: Hiccup
    type: ability
    icon: small-fire
    system:
      description: It looks as surprised as you do.
      powers:
        - on: struck
          when: { chance: 3 }
          to: enemies
          within: 5
          save: { dc: 3, against: fire }
          effects:
            - { kind: damage, formula: 1d6, type: fire, onSave: half }
  - name: Dragon Eggshell
    type: gear
    icon: cracked-shield
    system:
      description: Nothing burns under it, and it is about the size of a hat.
      reward: true
      price: 150
      slots: 1
      powers:
        - name: Snuff
          within: 5
          most: 1
          effects:
            - { kind: cure, condition: burning }
