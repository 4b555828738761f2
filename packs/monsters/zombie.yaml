name: Zombie
type: monster
icon: shambling-zombie
color: "#54607a"
folder: Undead
system:
  level: 2
  defense: 1
  size: medium
  morale: 12
  speed: 20
  immune: [poison, sleep, fear, disease, drain]
  drVersus: [{ type: piercing, dr: 2 }, { type: bludgeoning, dr: 1 }]
  tags: [undead]
  description: >-
    A gray laborer with its lips sewn shut plods toward you, carrying an empty basket with great care.
  concept: >-
    A corpse still doing the last chore it was given, with you as the nearest available material.
  powers: >-
    Each has one task, such as fill the oven, hang the washing or plant the row, and does it to whoever it
    gets in its Dead Grip. Being dragged off does no harm until you arrive.
  tactics:
    motive: The flour ran out years ago and the work must go on.
    role: Slow hands that carry the party off in different directions.
    goal: Complete the chore, then come back for another of you.
    nerve: It would go on working as a torso.
    movement: Along a rut worn ankle-deep, leaving it only to reach for supplies.
  environment:
    kinds: [crypt, swamp, town]
    text: >-
      A sugar mill still turning in the dark, with rollers, a boiling pan and a hoist. Each machine has a
      lever, and takes zombies as readily as people.
  weaknesses:
    - kind: versatile
      text: Hand it the proper material, or anything roughly like it, and it goes off satisfied.
      clue: One shuffles by, tenderly pegging a dead badger to a line.
    - kind: soft
      text: >-
        With its mouth cut open, or salt in a wound, it remembers that it is dead and takes double damage.
      clue: They make a wide detour round the ham barrel.
      multiplier: 2
      tags: [salt]
      circumstance: stitches cut
  endings: >-
    Ring the bell for the end of the shift and they stand still until dawn. Those taken by the laundry zombie
    are merely left hanging, very clean.
  dungeon:
    kinds: [loot, blocksPath]
    text: They reset traps, sweep up clues and carry dropped things to a storeroom, forever.
  world:
    life: They take no food, and are kept in a shed with the other tools.
    origins:
      - Their indentures said nothing about death.
      - A widow only wanted some help round the house, and the neighbors asked how she did it.
    lead: >-
      One mill undersells every other in the county, and a customer has found a wedding ring in the sugar.
  threats:
    kinds: [gear, time]
    text: A severed hand goes on gripping, and takes the weapon that severed it to the floor.
  surprises:
    - Two friends are being hauled to two machines, and you can follow one.
    - Go limp and ride the porter through the locked gate?
    - Unstitched, one asks you not to tell her children.
  rewards: Whisper a new chore of five words into an intact one's ear, and it is yours.
items:
  - name: Heavy Hands
    type: weapon
    icon: evil-hand
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: bludgeoning
      properties: [natural]
      slots: 0
  - name: Dead Grip
    type: ability
    icon: grab
    system:
      description: >-
        Whatever it hits, it keeps hold of. The hand closes once more when the rest is destroyed.
      powers:
        - on: hit
          when: { targetLacks: [grappled] }
          save: { dc: 5, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
        - name: Last Grip
          on: fall
          within: 5
          save: { dc: 3, against: disarm }
          effects:
            - { kind: gear, action: drop, what: weapon }
