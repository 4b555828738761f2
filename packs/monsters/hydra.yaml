name: Hydra
type: monster
icon: hydra
color: "#8f2f3a"
folder: Legends
system:
  level: 8
  defense: 3
  size: huge
  morale: 9
  speed: 20
  immune: [trip, shove, disarm, poison]
  resistsWell: [grapple]
  tags: [dragon, reptile]
  description: >-
    Five necks rise from the mere, and five heads look at you. Then four of them look at the one in the middle.
  concept: >-
    The heads decide everything by vote, and every one you cut off is replaced by two who hate you.
  powers: >-
    Any slashing blow of 5 or more takes a head, and Two for One follows. At the start, three favor eating you
    and two would rather sleep, and only those in favor attack until blood is drawn.
  tactics:
    motive: The motion was carried.
    role: A wall of reach across the only firm ground.
    goal: Eat enough for each head to have had a turn.
    nerve: It checks morale whenever the number of heads is even.
    movement: The body goes where the majority pulls, and on a tie stays put.
  environment:
    kinds: [swamp, water, cave]
    text: >-
      A causeway through drowned willows. Necks can be led round the trunks and tangled, and marsh gas bubbles
      up ready for a spark.
  weaknesses:
    - kind: versatile
      text: >-
        Heads can be bribed, flattered or set against each other singly, and each one won over spends its
        attack biting a colleague.
      clue: All of them are scarred, and the tooth marks are their own.
    - kind: soft
      text: Flame or acid deals double damage and closes a neck for good.
      clue: One blackened stump is carried along among the rest, and is counted as abstaining.
      multiplier: 2
      tags: [fire, acid]
      circumstance: searing a stump
  endings: >-
    Win a majority and you may pass, under escort. A deadlock lasts until one of them falls asleep.
  dungeon:
    kinds: [blocksPath, talks]
    text: Its necks come up through five different wells, each head giving different directions.
  world:
    life: >-
      There is a single stomach, a fact that none of them accepts, and one always sits up on watch.
    origins:
      - A town council was cursed to remain in session.
      - It began as a grass snake and met a great many heroes.
    lead: >-
      The eldest head has sent word, secretly, that it would pay to have two of the others removed.
  threats:
    kinds: [time, reputation]
    text: >-
      Each botched attempt leaves it larger, and the fen folk name the new heads after whoever caused them.
  surprises:
    - Put away your sword and use the boathook?
    - Cut off a friendly head, in the hope of two more like it?
    - The swing voter wants your horse.
  rewards: >-
    Arrows dipped in its gall gain the poison tag, and a severed head goes on giving opinions for a week.
items:
  - name: Heads
    type: weapon
    icon: snake-bite
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      count: 5
      properties: [natural]
      slots: 0
      powers:
        - name: Gall
          on: hit
          when: { attacks: 3 }
          save: { dc: 4, against: poison }
          effects:
            - { kind: condition, condition: poisoned }
  - name: Two for One
    type: ability
    icon: regeneration
    system:
      description: >-
        The round after a head is cut off, unless the stump was seared. Raise the count of its Heads by one,
        to at most 12.
      powers:
        - on: turnStart
          when: { unlessHurtBy: [fire, acid], ask: Has it lost a head since its last turn? }
          to: self
          effects:
            - { kind: heal, formula: "5" }
            - { kind: text, text: It has one more head than before. }
  - name: Hydra Gall
    type: gear
    icon: poison-bottle
    system:
      reward: true
      slots: 0
      price: 150
      description: There is enough to give one quiver the poison tag.
