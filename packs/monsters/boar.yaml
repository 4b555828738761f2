name: Boar
type: monster
icon: boar
color: "#6b5236"
folder: Beasts
system:
  level: 3
  defense: 2
  size: medium
  morale: 10
  speed: 40
  tags: [beast]
  resistsWell: [trip, fear]
  immune: [disarm]
  description: >-
    Something like an angry hat stand is coming through the bracken. Under eleven spears, three swords and a
    pennant, there is a pig.
  concept: >-
    Every great hunter of the age has left a weapon in this boar, and it is now the best armory in the
    county.
  powers: >-
    A blade that goes in may Stay In, and the boar carries it off with the rest. Anyone beside it can spend
    an action pulling one out, and must choose between their own and something better.
  tactics:
    motive: It itches in a place that it can't reach, and blames everybody.
    role: A charge twelve feet wide, counting the hafts.
    goal: Knock you down, and scratch itself on you.
    nerve: It has been killed several times, and takes a while to notice.
    movement: In straight lines, clattering.
  environment:
    kinds: [forest, swamp]
    text: >-
      A coppice of close-set ash, with rides worn through it exactly as wide as the spears. There is a
      wallow at the crossing, and a huntsman's platform with a rotten ladder.
  weaknesses:
    - kind: versatile
      text: It sticks fast in any gap that would suit an ordinary pig.
      clue: Both gateposts of every field for miles are scored at the same height.
    - kind: soft
      text: A blunt blow on one of the old hafts drives it home, for double damage.
      clue: It squeals when a low branch brushes the blue one.
      multiplier: 2
      circumstance: hammering on an old spear
  endings: >-
    Draw the one that itches and it lies down with a sigh, and lets you have the others. It tramples the
    fallen once and forgets them.
  dungeon:
    kinds: [lockAndKey, blocksPath]
    text: >-
      The only sword that can hurt the thing downstairs is in its left shoulder, going by at thirty miles an
      hour.
  world:
    life: It eats acorns and hounds, and has to sleep standing in a clearing.
    origins:
      - A saint blessed it as a piglet, that no weapon should be its death.
      - The royal huntsman has been keeping it alive, since his post ends with it.
    lead: Whoever draws the old king's sword is the rightful heir, and it was never in a stone.
  threats:
    kinds: [gear]
    text: You come with a sword and leave with a story.
  surprises:
    - Risk the good blade, or go at it with a log?
    - Yours is on the near side, and the jeweled one is on the far.
    - Eleven noble houses each claim the kill, whenever it happens.
  rewards: >-
    Fourteen weapons with famous names on them, and the splinter that caused all the trouble.
items:
  - name: Tusks
    type: weapon
    icon: boar-tusks
    system:
      description: The hafts take your legs as it goes by.
      penetration: 8
      damageDie: 8
      flatDamage: 5
      damageType: slashing
      properties: [natural]
      slots: 0
      powers:
        - name: Clear the Ride
          on: hit
          when: { hits: 2 }
          save: { dc: 4, against: trip }
          effects:
            - { kind: condition, condition: prone }
  - name: Stay In
    type: ability
    icon: spear-hook
    system:
      description: The gristle closes like a fist.
      powers:
        - on: struck
          when: { range: melee, chance: 3, with: [slashing, piercing] }
          save: { dc: 4, against: disarm }
          effects:
            - { kind: gear, action: take, what: weapon }
  - name: Slow to Notice
    type: ability
    icon: pig-face
    system:
      description: The news has a long way to travel.
      powers:
        - on: fall
          to: self
          effects:
            - { kind: heal, formula: "1", raises: true }
  - name: Bundle of Noble Spears
    type: gear
    icon: spears
    system:
      description: Each house will pay to have its own back quietly.
      reward: true
      price: 180
      slots: 4
