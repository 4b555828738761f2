name: Bear
type: monster
icon: bear-head
color: "#6b5236"
folder: Beasts
system:
  level: 4
  defense: 2
  size: large
  morale: 8
  speed: 40
  resistsWell: [trip, grapple]
  immune: [disarm]
  tags: [beast]
  description: >-
    A hill of brown fur stands up, and keeps standing up. Its nose works the air in the direction of your
    packs.
  concept: >-
    This bear has learned that adventurers are a kind of nut, with a hard shell and rations inside.
  powers: >-
    If both paws land it Hugs, and starts peeling off the backpack. The victim slips free at once by giving up
    the pack and everything in it.
  tactics:
    motive: Winter is five weeks off and it is not yet fat.
    role: A bulldozing thief that ignores anyone not carrying food.
    goal: Drag the best-smelling pack into a thicket and sit on it.
    nerve: It quits at half HP, except between a cub and a stranger, where it never checks morale.
    movement: >-
      The first charge is a bluff that stops a yard short; it only follows through on someone who runs.
  environment:
    kinds: [forest, mountain, cave]
    text: >-
      A salmon ford of slick boulders, where running takes a Dexterity check. The dead pine on the bank will
      hold a person, but topples under a bear.
  weaknesses:
    - kind: versatile
      text: >-
        It goes after thrown food, one round for a ration and a whole dungeon turn for anything sweet.
      clue: >-
        The trail is littered with packs, each slit neatly and licked clean, with the coins left in.
    - kind: soft
      text: With its head down in a meal, its tender nose can be struck for double damage.
      clue: Its muzzle is swollen with bee stings, and it flinches from brambles.
      multiplier: 2
      circumstance: on the nose while it feeds
  endings: >-
    Lie still and it rolls you over, takes your lunch and leaves. A party that stands close and bangs pots can
    walk it backward out of camp.
  dungeon:
    kinds: [rest, blocksPath]
    text: >-
      It hibernates in the only dry passage, rising and falling like a bellows, with eighteen inches to spare
      above it.
  world:
    life: >-
      Salmon, bilberries and hardtack go in; in November it plugs a cave with bracken and stops.
    origins:
      - It danced in a circus, and still rises when it hears a fiddle.
      - A hermit shared his table with it for nine years and then died.
    lead: >-
      The last pack it stole belonged to a royal courier, and the dispatches are still in the den.
  threats:
    kinds: [gear, time]
    text: It can eat a week's rations in a night, four days from the nearest shop.
  surprises:
    - Drop the pack with the treasure in it, or stay in the hug?
    - Stand still for the charge, on the guide's word that it is bluffing?
    - A cub has climbed into your tent and gone to sleep.
  rewards: >-
    Its den holds nine packs' worth of everything inedible, and its grease keeps off one night of killing cold.
items:
  - name: Paws
    type: weapon
    icon: claw-slashes
    system:
      penetration: 6
      damageDie: 8
      flatDamage: 4
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
  - name: Hug
    type: ability
    icon: grab
    system:
      description: >-
        Follows at once when both paws hit the same target. It eats a ration for each round that it holds on.
      powers:
        - on: hit
          when: { attacks: 2 }
          save: { dc: 5, against: grapple }
          effects:
            - { kind: damage, formula: 1d6, type: bludgeoning }
            - { kind: condition, condition: grappled }
        - name: Peel the Pack
          on: turnStart
          to: grappled
          effects:
            - { kind: gear, action: break, what: ration }
  - name: Snuffling
    type: ability
    icon: camping-tent
    system:
      description: It can smell a camp from the far side of a hill.
      powers:
        - on: present
          within: 120
          effects:
            - kind: interfere
              what: rest
              text: Something very large is going through the cooking things.
  - name: Bear Grease
    type: gear
    icon: round-bottom-flask
    system:
      reward: true
      slots: 0
      price: 15
      description: One potful keeps off a night of killing cold.
