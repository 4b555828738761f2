name: Great Worm
type: monster
icon: leeching-worm
color: "#5f7a2f"
folder: Vermin
system:
  level: 12
  defense: 4
  size: gargantuan
  morale: 10
  speed: 30
  immune: [trip, shove, grapple, disarm, blindness, fear, charm]
  resistsWell: [poison]
  tags: [vermin]
  description: >-
    The pebbles begin to hop. Then the end of the tunnel opens, ringed with teeth, and a long way down it you
    can see a lit window.
  concept: >-
    The worm swallowed a town forty years ago and is digesting it at a street a year, with the people still
    moving uphill.
  powers: >-
    Once it Swallows a friend, each wound you give it from outside sets the Gizzard grinding on them and on
    three hundred citizens. The fight can be carried on safely only from within.
  tactics:
    motive: The townsfolk have steered it at you, being short of candles and new blood.
    role: A moving catastrophe that surfaces every other round.
    goal: Take in your baggage train, with the road it stands on.
    nerve: It dives when its passengers ring the church bell, and for no other reason.
    movement: Through rock as fast as you walk, in curves no tighter than a ballroom.
  environment:
    kinds: [desert, cave, dungeon]
    text: >-
      Outside, sand with islands of granite that it can't bore. Inside, a tilted high street lit by glowworms,
      ending at a wall of turning stones.
  weaknesses:
    - kind: soft
      text: Blows struck at the bare gullet, behind the houses, deal triple damage.
      clue: A door-shaped scar in its flank has the stitches on the inside.
      multiplier: 3
      circumstance: from inside
    - kind: versatile
      text: >-
        It turns away from heartburn, so a fire lit against one wall of the gut steers it, for whoever holds
        the town hall.
      clue: Smoke leaks from its left side just before each swing to the right.
  endings: >-
    A barrel of lamp oil makes it bring up everything, a street at a time. The swallowed are given a room at
    the low end and a vote after five years.
  dungeon:
    kinds: [tunnels, loot]
    text: >-
      Once a day it passes through the map, adding a round corridor and subtracting a room, which can
      afterward be found inside.
  world:
    life: >-
      It needs very little but masonry, and lies still on Sundays, when the steersmen are at prayers.
    origins:
      - The world is an apple.
      - The town prayed to be put somewhere that the plague could not reach.
    lead: >-
      Letters from a place that is on no map keep turning up in wells, ordering flour and asking who is king.
  threats:
    kinds: [treasure, time]
    text: >-
      It takes the vault along with the guards, and lets you out a hundred miles from your horse.
  surprises:
    - Stop hitting it, and jump?
    - >-
      The council has only six streets left, and has set a course for your home town to get more.
    - Those born inside are terrified of the sky, and will fight to keep their worm.
  rewards: >-
    Passage under any wall or sea in the world, and a pick of the uncut diamonds that it grinds with.
items:
  - name: Maw
    type: weapon
    icon: fangs-circle
    system:
      penetration: 12
      damageDie: 12
      flatDamage: 7
      damageType: bludgeoning
      properties: [natural]
      slots: 0
  - name: Swallow
    type: ability
    icon: worm-mouth
    system:
      description: >-
        Whoever the Maw hits must save. The victim lands in the upper town, and anyone who chooses to jump in
        takes no damage.
      powers:
        - on: hit
          when: { targetLacks: [grappled] }
          save: { dc: 5, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
            - { kind: text, text: They land in the upper town. }
  - name: Gizzard
    type: ability
    icon: stone-pile
    system:
      description: Strikes everyone inside, in any round when it is hurt from without.
      powers:
        - on: struck
          when: { ask: Did that blow come from outside? }
          to: grappled
          save: { dc: 4, against: trap }
          uses: { max: 1, per: round }
          effects:
            - { kind: damage, formula: 3d6, type: bludgeoning, onSave: half }
  - name: Turn Over
    type: ability
    icon: stone-pile
    system:
      description: A quarter mile of worm gets comfortable, and the passage is not wide enough for you both.
      powers:
        - on: turnStart
          within: 30
          save: { dc: 5, against: blast }
          uses: { recharge: 4 }
          effects:
            - { kind: damage, formula: 3d6, type: bludgeoning, onSave: half }
  - name: Tremors
    type: ability
    icon: falling-rocks
    system:
      description: Everything else on the level is getting out of its way.
      powers:
        - on: present
          effects:
            - kind: interfere
              what: wandering
              text: The floor hums, and things that should be asleep are on the move.
  - name: Gizzard Diamond
    type: gear
    icon: stone-pile
    system:
      reward: true
      quantity: 6
      slots: 0
      price: 500
      description: Uncut, and worn round by masonry.
