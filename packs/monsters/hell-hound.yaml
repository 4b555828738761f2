name: Hell Hound
type: monster
icon: hound
color: "#8f2f3a"
folder: Legends
system:
  level: 4
  defense: 3
  size: medium
  morale: 9
  speed: 50
  tags: [fiend, beast]
  resistsWell: [trip]
  immune: [fire, disarm, fear]
  defenses:
    - { multiplier: 0, tags: [fire] }
  description: >-
    A black dog as high as a table, with a furnace showing between its ribs. It drops a smoldering
    moneylender at your feet, and wags.
  concept: >-
    Hell's retriever has lost its master, and now fetches the wicked for anyone who looks as though they
    might throw one.
  powers: >-
    It goes for whoever has done the worst thing, and Fetches them in a mouth that is soft but very hot.
    Everyone sees whom it picks, so you can fight for your friend or stop to ask why.
  tactics:
    motive: Nobody has told it that it is a good dog since the Wild Hunt went home.
    role: A runner that drags one of you out of the line.
    goal: Bring the worst person present to the best, and be praised.
    nerve: A rolled-up scripture makes it cringe.
    movement: Nose down along the track of an old sin, leaving paw prints in the flagstones.
  environment:
    kinds: [plains, town, dungeon]
    text: >-
      A stubble field at a crossroads, dry as a biscuit, with a duck pond and a gibbet. It has buried
      several people here for later.
  weaknesses:
    - kind: versatile
      text: Confess aloud and the scent goes off you, and it turns to the next worst.
      clue: It loses all interest in the moneylender when he starts sobbing out names and sums.
    - kind: soft
      text: Cold and holy water deal double damage, and any bath forces a morale check.
      clue: It goes the long way round the duck pond, with its tail down.
      multiplier: 2
      tags: [cold, holy]
  endings: >-
    Say "drop it" as if you meant it, and then be ready to own a dog. The fetched are left on the doorstep
    of the nearest saint.
  dungeon:
    kinds: [watches, faction]
    text: >-
      It works through the dungeon in order of guilt, and the chiefs have all become very kind to their
      prisoners.
  world:
    life: It eats coals and perjurers' shoes, and turns round three times in a bread oven.
    origins:
      - It stopped to roll in a chancellor, and the gate closed.
      - It was turned out for having too soft a mouth.
    lead: It has been sitting outside the abbot's door for nine days, whining.
  threats:
    kinds: [reputation, gear]
    text: People remember who it went for, and your pack is never the same after being carried.
  surprises:
    - Say what you did, in front of the others?
    - Take it to court, and let it off the lead?
    - It has walked straight past the murderer, to the little girl.
  rewards: Its collar, whose tag gives an address and promises a reward.
items:
  - name: Soft Mouth
    type: weapon
    icon: wolf-trap
    system:
      description: It never breaks the skin, only cooks it.
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: fire
      properties: [natural]
      slots: 0
      powers:
        - name: Fetch
          on: hit
          save: { dc: 4, against: grapple }
          effects:
            - { kind: text, text: "It trots 15 feet with them, toward the best person present." }
            - { kind: condition, condition: burning }
            - { kind: gear, action: break, what: item }
  - name: Bark
    type: ability
    icon: fire-breath
    system:
      description: One glad woof, fifteen feet long.
      powers:
        - within: 15
          most: 2
          save: { dc: 4, against: fire }
          uses: { recharge: 5 }
          effects:
            - { kind: damage, formula: 2d6, type: fire, onSave: half }
  - name: Brimstone Collar
    type: gear
    icon: spiked-collar
    system:
      description: >-
        It grows warm near the worst person in the room, and the wearer's neck is always a little red.
      reward: true
      price: 220
      slots: 0.5
