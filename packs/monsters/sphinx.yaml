name: Sphinx
type: monster
icon: greek-sphinx
color: "#8f2f3a"
folder: Legends
system:
  level: 9
  defense: 4
  size: large
  morale: 9
  speed: 40
  immune: [charm, disarm]
  resistsWell: [trip, grapple, fear]
  tags: [monstrosity]
  coins: { gp: 600 }
  description: >-
    A lioness the size of a hay wagon, with folded wings and a woman's face, lies across the road. She has
    plainly not slept in a long time.
  concept: She does not know the answer to her riddle, and is desperate for somebody to tell her.
  powers: >-
    Her riddle is "What is mine until I know it?" Each guess she can refute is Struck From the Record, so
    whoever says "rope" can't see or hold one; declining to guess brings the paws.
  tactics:
    motive: She may not leave until it is solved.
    role: An examiner who pins one candidate and glares at the rest.
    goal: Extract a guess that she has not heard before.
    nerve: She would half welcome dying, but withdraws to think if given anything promising.
    movement: One pounce of 40 feet, and then always back to the same worn slab.
  environment:
    kinds: [desert, mountain, ruin]
    text: >-
      A pass between cliffs carved with nine thousand wrong answers. The letters make good handholds, and the
      sand at her feet hides a drop.
  weaknesses:
    - kind: versatile
      text: >-
        She can't leave a question alone, and any riddle new to her costs her 1d4 rounds of pacing.
      clue: A child asked her why the chicken crossed the road, and a whole caravan got by.
  endings: >-
    Any answer that the players can defend against three objections is the right one. Failures are kept on to
    do the carving.
  dungeon:
    kinds: [lockAndKey, talks]
    text: >-
      She lies on the only stair down, and the things that earlier guessers lost, such as doors and light,
      have left them wandering the level.
  world:
    life: >-
      She eats the pack animals of the incorrect, absently, and has not closed her eyes since the question was
      put.
    origins:
      - The god who posted her died before giving her the second half of her orders.
      - She made it up herself, to be clever, when young.
    lead: A man in the bazaar is dying of thirst beside the fountain, having answered "water".
  threats:
    kinds: [classAbilities]
    text: A careless guess can take away swords, sleep or anger until tomorrow.
  surprises:
    - Guess something that you would be better off without, like "fire" or "walls"?
    - Pass off an answer you know to be hollow, and have her work it out later?
    - If she goes, nothing guards the pass from the other side.
  rewards: >-
    She has ruled out nearly everything, and can tell you with authority three places where what you seek is
    not.
items:
  - name: Paws
    type: weapon
    icon: claws
    system:
      penetration: 8
      damageDie: 10
      flatDamage: 6
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
      powers:
        - name: Pin the Candidate
          on: hit
          when: { attacks: 2 }
          save: { dc: 5, against: trip }
          effects:
            - { kind: condition, condition: prone }
  - name: Silence in the Hall
    type: ability
    icon: broken-tablet
    system:
      description: Candidates who confer, or draw weapons, are addressed in a voice that cracks masonry.
      powers:
        - free: true
          to: enemies
          within: 60
          save: { dc: 5, against: blast }
          uses: { max: 1, per: fight }
          effects:
            - { kind: damage, formula: 3d6, type: thunder, onSave: half }
  - name: Strike From the Record
    type: ability
    icon: broken-tablet
    system:
      description: >-
        Follows a wrong answer. The thing that was given as the answer no longer exists for that character,
        for a day.
      powers:
        - free: true
          when: { ask: Has the target given an answer that she can refute? }
          within: 60
          most: 1
          save: { dc: 5 }
          uses: { max: 3 }
          effects:
            - { kind: damage, formula: 2d8, type: curse, onSave: half }
            - { kind: text, text: What they guessed is gone for them until tomorrow. }
