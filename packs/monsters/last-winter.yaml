name: Last Winter
type: monster
icon: mammoth
color: "#8f2f3a"
folder: Legends
system:
  level: 11
  defense: 4
  size: huge
  morale: 9
  speed: 30
  immune: [shove, grapple, disarm, sleep, poison, disease]
  resistsWell: [trip]
  naturalDr: 1
  tags: [elemental]
  defenses: [{ multiplier: 0, tags: [cold] }]
  description: >-
    A mammoth made of old, gray snow, with fence posts and a lost mitten frozen into its flanks. Behind it the
    blossom is falling off the trees.
  concept: >-
    Last winter did not leave with the others, and is wandering through June in search of the herd.
  powers: >-
    Whoever stands still is invited to Lie Down a While, and whoever runs on its ice needs a Dexterity check
    to stay upright. Each 10 damage knocks off a drift that buries the square where the attacker stood.
  tactics:
    motive: It is lost, it is dripping, and your white tents looked like family.
    role: A grieving weather front.
    goal: Find somewhere cold enough to stop.
    nerve: Birdsong frightens it, and a cuckoo forces a morale check.
    movement: From one north-facing slope to the next by night, freezing each river as it steps on it.
  environment:
    kinds: [mountain, plains, forest]
    text: >-
      A lake frozen in June, thick beneath its feet and rotten sixty yards out. There is a hay barn on the
      shore, and a cornice hanging over the far end.
  weaknesses:
    - kind: versatile
      text: >-
        It follows any sign of winter, so sleigh bells, carols or a trail of flour will lead it anywhere.
      clue: It stood for three days outside a mill, gazing at the miller.
    - kind: soft
      text: Fire, salt or being kept in the open at midday doubles the damage it takes.
      clue: It crosses a valley by the shadows of clouds, waiting for each.
      multiplier: 2
      tags: [fire, salt]
      circumstance: in the noon sun
  endings: >-
    Guide it above the snow line, where the old winters are, and hear them trumpet. Those who lay down are
    found at the thaw, alive on 3 in 6.
  dungeon:
    kinds: [blocksPath, light, rest]
    text: >-
      It has backed into the deepest cave to get out of the sun, glazing the stairs, sealing the doors and
      freezing lamp oil solid.
  world:
    life: >-
      It browses on warmth, a hearth at a time, and sleeps in quarries with its trunk over its eyes.
    origins:
      - The village skipped the ceremony of burning its effigy, to save straw.
      - A child with a dying grandfather begged that spring would never come.
    lead: An ice merchant has got rich this summer, and is buying a great deal of chain.
  threats:
    kinds: [time, gear, reputation]
    text: Every day it lingers kills a parish's harvest, and bursts each flask you carry.
  surprises:
    - Forty miles of farms lie between it and the mountains, and you choose the route.
    - Borrow it for a week, to freeze the moat?
    - If it dies there may be no winter next year, and the farmers are divided about that.
  rewards: >-
    A splinter of tusk never melts, and thrown into water makes a bridge of ice for one hour.
items:
  - name: Icicle Tusks
    type: weapon
    icon: ivory-tusks
    system:
      penetration: 10
      damageDie: 12
      flatDamage: 7
      damageType: piercing
      count: 2
      properties: [natural]
      slots: 0
      powers:
        - name: Hard Frost
          on: hit
          when: { hits: 2 }
          effects:
            - { kind: gear, action: break, what: oil }
            - { kind: gear, action: break, what: booze }
  - name: Lie Down a While
    type: ability
    icon: snowing
    system:
      description: A warm, drowsy feeling comes over everyone within 60 feet who has not moved this round.
      powers:
        - when: { ask: Have the targets stood still this round? }
          within: 60
          save: { dc: 4, against: sleep }
          uses: { max: 3 }
          effects:
            - { kind: damage, formula: 2d6, type: cold, onSave: half }
            - { kind: condition, condition: asleep }
  - name: Wind Chill
    type: ability
    icon: snowing
    system:
      description: It finds the gap between your collar and your neck.
      powers:
        - on: turnStart
          within: 30
          save: { dc: 5 }
          effects:
            - { kind: damage, formula: 1d6, type: cold }
  - name: Unseasonable
    type: ability
    icon: frozen-body
    system:
      description: It is February for a long way round.
      powers:
        - on: present
          effects:
            - { kind: interfere, what: rest, text: It is far too cold to stop moving. }
            - kind: interfere
              what: lights
              text: The flame shrinks and gutters, and eats its fuel to keep warm.
  - name: Splinter of Tusk
    type: gear
    icon: ivory-tusks
    system:
      reward: true
      slots: 0
      price: 250
      description: It never melts until it is thrown into water.
      powers:
        - to: self
          uses: { consumes: item }
          effects:
            - { kind: text, text: A bridge of ice stands for one hour. }
