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
  tags: [monstrosity]
  coins: { gp: 400 }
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
      Her hair's bite stiffens a point of Dexterity at a time, and a finished friend weighs 600 pounds.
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
      powers:
        - name: Stiffening Bite
          on: hit
          when: { attacks: 2 }
          save: { dc: 4, against: poison }
          effects:
            - { kind: drain, what: dex, formula: "1" }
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
        Everyone looking at her saves; shut eyes count as blind. A first failure turns the feet to stone, a
        second the body to the chest, and a third the rest. It recedes in an hour unless complete.
      powers:
        - when: { targetLacks: [blind] }
          within: 30
          save: { dc: 4, against: petrification }
          effects:
            - { kind: condition, condition: rooted, until: minutes, count: 60, stage: 1 }
            - { kind: condition, condition: rooted, until: minutes, count: 60, stage: 2 }
            - { kind: condition, condition: dazed, until: minutes, count: 60, stage: 2 }
            - { kind: condition, condition: petrified, stage: 3 }
  - name: Thimble of Tears
    type: gear
    icon: water-drop
    system:
      reward: true
      slots: 0
      price: 800
      description: Enough for one statue, if she can be made to cry.
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: cure, condition: petrified }
