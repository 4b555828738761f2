name: Owlbear
type: monster
icon: owl
color: "#6b5236"
folder: Beasts
system:
  level: 5
  defense: 3
  size: large
  morale: 9
  speed: 40
  resistsWell: [trip, grapple]
  immune: [disarm]
  tags: [beast]
  description: >-
    A pale, dish-shaped face hangs in the dark at the height of a rider's. It turns upside down to consider
    you, and the half ton behind it makes no sound at all.
  concept: Half a ton of silent feathers that hunts by ear, and mauls whoever made the last noise.
  powers: >-
    All three attacks go to the last character whose player spoke aloud. Plans can be made in gestures, or
    someone can shout to draw it off a friend.
  tactics:
    motive: Your clanking has kept it awake since noon.
    role: An ambusher that removes one noisy person at a time.
    goal: Make the wood quiet again.
    nerve: Wounds only make it crosser, though a din from two sides at once forces a morale check.
    movement: It drops from a bough in a long, failing glide, then has to walk back and climb.
  environment:
    kinds: [forest, cave, ruin]
    text: >-
      A roofless tithe barn, floored with dry leaves and small bones. Only the crossbeams and the horse trough
      can be walked on quietly.
  weaknesses:
    - kind: versatile
      text: >-
        It is too long-sighted to see anything within ten feet, so a silent character there is ignored and
        attacks with the situational bonus.
      clue: It pounces on a creaking gate while a rabbit sits frozen between its feet.
    - kind: soft
      text: A cloak, sack or bucket over its face sends it straight to sleep for 1d4 rounds.
      clue: It dozes with its head pushed into a hollow tree and the rest of it out in the rain.
  endings: >-
    Three full rounds of silence satisfy it. Those it downs are wedged in a treetop for later, often still
    breathing.
  dungeon:
    kinds: [senses, watches]
    text: >-
      Everything on its level has learned to whisper and wear felt, so listening at doors tells you nothing.
  world:
    life: >-
      It swallows deer in halves, roosts on whatever will bear it, and coughs up a pellet every third day.
    origins:
      - A librarian made it to keep order in the reading room.
      - Two rival forest gods answered the same prayer at once.
    lead: A pellet found by the mill contains the missing heir's spurs, but none of his bones.
  threats:
    kinds: [noise]
    text: Mail jingles enough to count as speaking, so armor must be muffled or left behind.
  surprises:
    - Warn the friend it is standing behind?
    - Take off the plate before going into the barn?
    - The egg in your pack has started to cheep.
  rewards: >-
    Boots soled with its down make no sound for a month, and each pellet is a complete set of somebody's metal
    goods.
items:
  - name: Beak and Talons
    type: weapon
    icon: bird-claw
    system:
      penetration: 6
      damageDie: 8
      flatDamage: 5
      damageType: slashing
      count: 3
      properties: [natural]
      slots: 0
  - name: Chest Hoot
    type: ability
    icon: sonic-shout
    system:
      description: >-
        A note too low to hear properly shakes everyone within 20 feet, and snuffs their unshielded flames.
      powers:
        - when: { ask: Are several of them making a noise at once? }
          to: enemies
          within: 20
          save: { dc: 4, against: blast }
          uses: { max: 2 }
          effects:
            - { kind: condition, condition: dazed }
            - { kind: lights }
  - name: Owlbear Down
    type: gear
    icon: owl
    system:
      reward: true
      slots: 0
      price: 60
      description: Enough to silence one pair of boots for a month.
