name: Hour Heron
type: monster
icon: heron
color: "#6f458a"
folder: Oddities
system:
  level: 5
  defense: 3
  size: large
  morale: 7
  speed: 40
  resistsWell: [trip, sleep]
  immune: [disarm]
  tags: [beast]
  description: >-
    A gray wading bird twelve feet tall, standing on dry stone as though in a current. Dust hangs motionless
    round its legs.
  concept: Wading in time as other herons do in water, it eats the moments you were about to use.
  powers: >-
    A moment it has Speared takes a round to go down that long neck. Grapple the throat or land a double hit
    before then and it is coughed up, as an extra action for whoever grabs it.
  tactics:
    motive: Your lives are short and full of incident, like a trout stream.
    role: A motionless thief of turns, always beside the person about to do something decisive.
    goal: Swallow three good moments and go.
    nerve: Easily flustered, it flaps off into last week.
    movement: It does not seem to move, but has been standing somewhere else all along.
  environment:
    kinds: [swamp, water, ruin]
    text: >-
      A flooded clock tower, where the drips fall at different speeds. Near the pendulum everyone acts twice,
      and in the corner by the nest a round lasts until evening.
  weaknesses:
    - kind: versatile
      text: >-
        It strikes at anticipation, so a loud countdown or a great wind-up draws its bill to a moment with
        nothing in it.
      clue: It robs a frog of every jump, and ignores the toad.
    - kind: soft
      text: With its bill in the air and its eyes shut, it takes double damage.
      clue: The lump in its neck ticks.
      multiplier: 2
      circumstance: while it swallows
  endings: >-
    Be thoroughly boring for a dungeon turn and it stalks away. Its victims come to themselves unhurt,
    bearded, on a different date.
  dungeon:
    kinds: [light, rest]
    text: >-
      In its reach of the dungeon, torches burn twice as fast and a night's sleep is over before it has done
      any good.
  world:
    life: >-
      It haunts weddings, scaffolds and last throws of the dice, and nests on the day that the calendar reform
      left out.
    origins:
      - It is where the time goes.
      - A clockmaker's weathervane was struck at exactly midnight, twice.
    lead: A bride and groom have been on the point of saying it since June.
  threats:
    kinds: [time]
    text: Each moment it keeps is an hour gone outside, with whatever was due to happen in it.
  surprises:
    - Go for the neck, or for the door while it is busy?
    - Lure it to stand beside your enemy's great ritual?
    - >-
      It could eat the moment in which the poison reaches your friend's heart, daily, if you kept it.
  rewards: Its egg holds one spare round, for whoever cracks it.
items:
  - name: Bill
    type: weapon
    icon: spearfishing
    system:
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Spear the Moment
    type: ability
    icon: sands-of-time
    system:
      description: >-
        It stabs the air beside someone and pulls out something silver and wriggling. On a failure they lose
        their next turn, and every flame burns down by an hour.
      powers:
        - within: 10
          most: 1
          save: { dc: 4 }
          uses: { max: 3 }
          effects:
            - { kind: condition, condition: paralyzed, until: rounds }
            - { kind: time, minutes: 60 }
  - name: Fast Water
    type: ability
    icon: hourglass
    system:
      description: Time runs shallow and quick where it wades.
      powers:
        - on: present
          effects:
            - { kind: interfere, what: lights, text: The flame races down the wood like a fuse. }
            - { kind: interfere, what: rest, text: You have hardly sat down when it is time to get up. }
  - name: Heron's Egg
    type: gear
    icon: sands-of-time
    system:
      reward: true
      slots: 0
      price: 300
      description: It ticks.
      powers:
        - free: true
          to: self
          uses: { consumes: item }
          effects:
            - { kind: text, text: "Whoever cracked it takes one more turn, now." }
