name: Medusa
type: monster
icon: medusa-head
color: "#8f2f3a"
folder: Legends
system:
  level: 5
  defense: 1
  size: medium
  morale: 8
  speed: 30
  immune: [poison]
  resistsWell: [charm]
  description: >-
    A veiled woman in a dusty smock, her hood stirring by itself. She asks you to turn a little toward the
    light.
  concept: >-
    The most celebrated sculptor of the age has never carved anything, and is sick of doing terror.
  powers: >-
    When she Unveils, each player declares eyes open or shut. Shut eyes are safe from stone, but attack with
    the situational penalty and give her the bonus.
  tactics:
    motive: She has two hundred screaming men and needs one who is laughing.
    role: A director, who maneuvers you into a good pose before she lifts the veil.
    goal: Catch a real expression of joy, courage or love.
    nerve: A threat to her face doesn't move her, but a hammer raised to her best piece does.
    movement: Barefoot and unhurried among the plinths, throwing her voice off the marble.
  environment:
    kinds: [ruin, town, dungeon]
    text: >-
      A skylit studio crowded with former visitors. They give cover everywhere, and each one knocked over is a
      person broken.
  weaknesses:
    - kind: versatile
      text: >-
        She will not spend her gaze on a bad composition, so anyone pulling a stupid face is safe from it.
      clue: In the rubbish behind the house lies a single statue, cross-eyed, with its tongue out.
    - kind: soft
      text: A mirror, still water or a polished shield makes her save against herself.
      clue: Her spoons are all wooden and her washbasin is filled with milk.
  endings: >-
    A blind companion, or an honest review, would mean more to her than another statue. The petrified are sold
    to gardens, where friends can buy them back.
  dungeon:
    kinds: [talks, blocksPath]
    text: She leaves her failures in corridors, all staring at the spot where she likes to stand.
  world:
    life: >-
      She lives on eggs, feeds her hair on crickets, and sleeps sitting up so as not to crush it.
    origins:
      - She prayed that a perfect moment would last.
      - A goddess gave her the gaze as a protection, and neglected to say how it stops.
    lead: The new nymph in the palace fountain has the same chipped tooth as a missing laundress.
  threats:
    kinds: [scores, time]
    text: >-
      Each brush with stone leaves a point of Dexterity behind for a week, and a finished friend weighs 600
      pounds.
  surprises:
    - Someone has to keep their eyes open and call directions.
    - Shelter behind a statue that has a family?
    - A dying companion asks to sit for her until a cure is found.
  rewards: >-
    Her tears undo the work, one statue to a thimbleful, and she has not cried in ninety years.
items:
  - name: Serpent Hair
    type: weapon
    icon: snake-tongue
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      count: 3
      properties: [natural]
      slots: 0
  - name: Mallet and Chisel
    type: weapon
    icon: chisel
    system:
      penetration: 10
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      routine: 2
  - name: Unveil
    type: ability
    icon: gaze
    system:
      description: >-
        Everyone looking at her saves. A first failure turns the feet to stone, a second the body to the
        chest, and a third the rest. It recedes in an hour unless complete.
      powers:
        - save: { dc: 4, against: gaze }
          effects:
            - { kind: condition, condition: grappled }
