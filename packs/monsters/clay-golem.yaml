name: Clay Golem
type: monster
icon: golem-head
color: "#4a6f78"
folder: Made Things
system:
  level: 10
  defense: 4
  size: large
  morale: 12
  speed: 20
  immune: [poison, sleep, fear, charm, disease, paralysis, petrification, drain, grapple]
  resistsWell: [shove, trip]
  armor: { coverage: 20, dr: 1 }
  naturalDr: 1
  tags: [construct]
  description: >-
    A huge, unfinished man of wet river clay, covered in thumbprints. Across its brow is written LET NONE PASS.
  concept: The golem does exactly what is written on its forehead, and the clay is still soft.
  powers: >-
    Its body Engulfs the Blades that cut it. Someone who climbs to its shoulders with a Dexterity check can
    add, change or smooth out one letter a round, and it obeys the new text at once.
  tactics:
    motive: The sentence on its brow is the whole of its mind.
    role: A door with fists.
    goal: Make the words true.
    nerve: It would need to have that written down.
    movement: >-
      Heavily, leaving a little of itself in each footprint, and never more than 60 feet from its post.
  environment:
    kinds: [dungeon, town, ruin]
    text: >-
      A pottery, with drying racks that reach the height of its head, a slip pit that it heals in, and a
      walk-in kiln.
  weaknesses:
    - kind: versatile
      text: Rub out one N and the order is LET ONE PASS; better spellers can do more.
      clue: It holds a hand over its forehead when passing beneath a drip.
    - kind: soft
      text: >-
        Three rounds in strong heat leave it brittle, to take double damage, though the words are then fixed
        forever.
      clue: One finger, which it once put in a lamp, is terracotta and has snapped.
      multiplier: 2
      circumstance: baked hard
  endings: >-
    Wipe the brow blank and it stands waiting. Trespassers who stop moving are put back on the proper side of
    the line, in whatever condition.
  dungeon:
    kinds: [lockAndKey, blocksPath]
    text: Whole factions have grown up on either side of it, trading by throwing things.
  world:
    life: >-
      Each spring it plasters itself with fresh mud from the same riverbank, and otherwise stands.
    origins:
      - A persecuted street made it in one night, and every resident left a thumbprint.
      - It was the gods' rough draft for people.
    lead: >-
      The one that guards the treasury reads KEEP THE GOLD, and a sign painter has been asking how tall it is.
  threats:
    kinds: [gear, time]
    text: Swallowed weapons work their way to the middle, and take an afternoon to dig out.
  surprises:
    - You have perhaps three letters before it plucks you off, so which?
    - Fire the kiln and give up on ever commanding it?
    - Left blank overnight, it has begun to write something by itself.
  rewards: >-
    A tireless servant for as long as nobody else can reach its forehead, and 1d6 swords of various centuries.
items:
  - name: Kiln-Sized Fist
    type: weapon
    icon: thor-fist
    system:
      penetration: 10
      damageDie: 12
      flatDamage: 7
      damageType: bludgeoning
      count: 2
      properties: [natural]
      slots: 0
  - name: Engulf the Blade
    type: ability
    icon: sword-in-stone
    system:
      description: >-
        Rolled by anyone who lands a slashing or piercing blow while its clay is wet. The weapon stays inside.
      powers:
        - on: struck
          when: { range: melee, with: [slashing, piercing] }
          save: { dc: 4, against: disarm }
          effects:
            - { kind: gear, action: take, what: weapon }
  - name: Put Back
    type: ability
    icon: thor-fist
    system:
      description: A solid blow returns a trespasser to the proper side of the line.
      powers:
        - on: hit
          when: { hits: 2 }
          save: { dc: 6, against: shove }
          effects:
            - { kind: damage, formula: 3d6, type: bludgeoning }
            - { kind: move, feet: 15 }
  - from: weapons/sword
    name: Sword of Another Century
    system:
      reward: true
      quantity: 3
