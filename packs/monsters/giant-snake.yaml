name: Giant Snake
type: monster
icon: snake
color: "#6b5236"
folder: Beasts
system:
  level: 4
  defense: 2
  size: large
  morale: 7
  speed: 30
  immune: [trip, disarm]
  resistsWell: [grapple, shove]
  tags: [beast, reptile]
  description: >-
    A patterned beam, thick as a barrel, runs in at one door and out at the other. Partway along is a bulge
    wearing spurs.
  concept: >-
    The snake is in four rooms at once, and you have been stepping over it since the entrance.
  powers: >-
    Its coils Take Up the Slack only when the victim breathes out, to shout or to strike. Someone who keeps
    quite still is safe for three rounds, trusting everything to their friends.
  tactics:
    motive: You are the warmest thing to come by since autumn.
    role: The head takes the rearguard while the middle bars the door.
    goal: Swallow one person, which takes a dungeon turn.
    nerve: When badly cut it throws up its last meal, to flee the faster.
    movement: All of it follows exactly where the head went, so its route is there to be read.
  environment:
    kinds: [ruin, swamp, forest]
    text: >-
      A bathhouse of small linked rooms. Sliding bronze doors divide them, and the furnace under the hot room
      can still be lit.
  weaknesses:
    - kind: versatile
      text: Any loop of it can be spiked, tied or shut in a door, which leaves the head on a leash.
      clue: A kink in its back matches the bottom of the gate.
    - kind: soft
      text: >-
        It aims at heat, and bites a torch or a hot pot in preference to a person, or misses altogether anyone
        plastered in wet mud.
      clue: Its lips are blistered, and a crushed lantern lies in its shed skin.
  endings: >-
    Unwinding it from the tail takes two people and no fighting. Once fed, on a goat for instance, it is
    furniture for a month.
  dungeon:
    kinds: [blocksPath, tunnels]
    text: >-
      Its body plugs 1d4 doorways at any time, and shifts to different ones whenever the head smells something.
  world:
    life: Four meals see it through the year, and it sleeps threaded through the warm flues.
    origins:
      - The priests added a room each time it grew.
      - It is a hatchling of the one that goes round the world.
    lead: >-
      The bulge is the tax collector, swallowed on Friday with the strongbox key round his neck.
  threats:
    kinds: [gear]
    text: Each squeeze cracks something in the victim's pack.
  surprises:
    - Stab the stretch in front of you, with no idea where the head is?
    - In the coils, spend a breath to tell the others what you have just seen behind them?
    - The bulge is knocking.
  rewards: >-
    Its shed skin is a full-size, waterproof record of a route through the ruin, secret door included.
items:
  - name: Hooked Teeth
    type: weapon
    icon: snake-bite
    system:
      penetration: 10
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Coil
          on: hit
          when: { targetLacks: [grappled] }
          save: { dc: 5, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
  - name: Take Up the Slack
    type: ability
    icon: snake-spiral
    system:
      description: Each round in which the one in its coils has spoken or attacked.
      powers:
        - on: turnStart
          when: { ask: Has the one in its coils shouted or struck? }
          to: grappled
          effects:
            - { kind: damage, formula: 1d6, type: bludgeoning }
            - { kind: gear, action: break, what: item }
  - name: Shed Skin
    type: gear
    icon: treasure-map
    system:
      reward: true
      slots: 2
      price: 50
      description: A waterproof plan of one route through the ruin, at full size.
