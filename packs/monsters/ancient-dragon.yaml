name: Ancient Dragon
type: monster
icon: dragon-spiral
color: "#8f2f3a"
folder: Legends
system:
  level: 12
  defense: 5
  size: huge
  morale: 12
  speed: 40
  tags: [dragon]
  resistsWell: [trip, poison]
  immune: [shove, disarm, grapple, fear, sleep]
  defenses:
    - { multiplier: 0, tags: [fire] }
  coins: { gp: 24000, sp: 60000 }
  description: >-
    The ridge has birch trees growing on it, and it opens an eye. A voice that you feel in your knees asks
    whether any of you is, by any chance, a swineherd's seventh son.
  concept: >-
    The hero foretold to slay this dragon died of measles at six, and it has been waiting nine hundred years
    for someone near enough.
  powers: >-
    It tests each caller in earnest, with Dread and the Last Breath, since a death that is handed over
    doesn't count. It is Not Yet Foretold to fall and gets up once, unless you have troubled to match the
    prophecy.
  tactics:
    motive: Everything hurts, and everyone that it knew is a constellation.
    role: An examiner who hopes very much that you will pass.
    goal: Be killed properly, by the book.
    nerve: The only thing that it fears is another century.
    movement: Seldom, and with landslides.
  environment:
    kinds: [mountain, cave, ruin]
    text: >-
      A valley that it has laid out to match the verses, with the forked ash, the red ford and the pit to
      stab from. Each is real cover, and has been replaced many times.
  weaknesses:
    - kind: versatile
      text: >-
        It will accept any reading of the prophecy that can be argued with a straight face, and blows from
        someone who fits deal double damage.
      clue: >-
        The verses are posted at the valley's mouth, with notes such as "swine need not be literal".
      multiplier: 2
      circumstance: by one who fits the prophecy
    - kind: implied
      text: It is nearly blind, and goes by what it is told and by the smell of pig.
      clue: It addresses its opening remarks to your mule.
  endings: >-
    Find it a new prophecy, or something that it would like to see the end of. Failed candidates who showed
    promise are sent away to keep pigs for a few years.
  dungeon:
    kinds: [talks, magic]
    text: >-
      Fate has backed up behind it like a blocked drain, and spells cast in its mountain come hard and late.
  world:
    life: It last ate in the old king's time, and lies on its hoard as on a bad mattress.
    origins:
      - It sneezed on the child itself, on a visit to see how he was coming along.
      - The seer made it up, to be allowed to leave.
    lead: Someone is paying swineherds a thousand in gold for each son after the sixth.
  threats:
    kinds: [gear, classAbilities]
    text: Shields run like wax, and magic drags its feet.
  surprises:
    - Which of you could be adopted by a swineherd, and who will be the other six?
    - The last verse says that the hero dies too.
    - Every prophecy made since has been waiting its turn behind this one.
  rewards: The hoard, labeled and with a note of thanks, and a cup of its heart's blood.
items:
  - name: Worn Claws
    type: weapon
    icon: claws
    system:
      description: It has stopped trimming them.
      penetration: 10
      damageDie: 10
      flatDamage: 6
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
      powers:
        - name: Next
          on: hit
          when: { hits: 2 }
          save: { dc: 6, against: shove }
          effects:
            - { kind: move, feet: 20, direction: away }
            - { kind: condition, condition: prone }
  - name: Last Tooth
    type: weapon
    icon: bestial-fangs
    system:
      penetration: 10
      damageDie: 12
      flatDamage: 7
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Last Breath
    type: ability
    icon: dragon-breath
    system:
      description: Each one might be, and fills a 90-foot cone.
      powers:
        - within: 90
          most: 8
          save: { dc: 6, against: fire }
          uses: { recharge: 5 }
          effects:
            - { kind: damage, formula: 6d6, type: fire, onSave: half }
            - { kind: condition, condition: burning }
            - { kind: gear, action: break, what: shield }
  - name: Dread
    type: ability
    icon: dragon-orb
    system:
      description: You understand how long it has been here.
      powers:
        - on: turnStart
          to: enemies
          within: 60
          save: { dc: 6, against: fear }
          uses: { max: 1, per: fight }
          effects:
            - { kind: condition, condition: frightened, until: save }
        - name: Overdue
          on: present
          effects:
            - kind: interfere
              what: spells
              text: Each spell has to push past something that should have happened long ago.
  - name: Not Yet Foretold
    type: ability
    icon: scroll-unfurled
    system:
      description: It lies hopefully for a moment, and then swears.
      powers:
        - on: fall
          when: { ask: Was it felled by someone who does not fit the prophecy? }
          to: self
          effects:
            - { kind: heal, formula: 4d6, raises: true }
  - name: Heart's Blood
    type: gear
    icon: heart-bottle
    system:
      description: It has nine hundred unused years in it.
      reward: true
      price: 3000
      slots: 0.5
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: heal, formula: 6d6 }
            - { kind: cure, condition: drained }
            - { kind: cure, condition: diseased }
            - { kind: cure, condition: poisoned }
