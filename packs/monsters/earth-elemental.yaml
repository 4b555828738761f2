name: Earth Elemental
type: monster
icon: rock-golem
color: "#2f628f"
folder: Elementals
system:
  level: 9
  defense: 5
  size: huge
  morale: 10
  speed: 20
  tags: [elemental]
  resistsWell: [trip, grapple]
  immune: [poison, disease, sleep, paralysis, disarm, shove, petrification]
  defenses:
    - { multiplier: 0.5, tags: [silver, magic, water], allBut: true }
  description: >-
    What you took for a pillar has knees. It has both shoulders and one hand against the roof, and with the
    other it is beckoning.
  concept: >-
    Six hundred years ago it was asked to hold this for a moment, and it would like you to take a turn.
  powers: >-
    It fights one-handed, and tries to Hand Over the load to whoever it catches. Every heavy blow shakes
    Rubble from the roof, and if it falls so does the ceiling, so winning needs more thought than losing.
  tactics:
    motive: It has an itch.
    role: A strongpoint that you can't afford to destroy.
    goal: Get somebody under the lintel, just while it stretches.
    nerve: It would have run long ago if it could.
    movement: A shuffle at a time, with the whole vault grinding along above.
  environment:
    kinds: [cave, dungeon, mountain]
    text: >-
      A hall under a sagging mountain, with the pieces of the real pillar laid out ready on the floor. The
      side arches are sound, and beyond its reach.
  weaknesses:
    - kind: versatile
      text: Knock out any other support and it needs both hands for a round.
      clue: It winces when you lean on the wall.
    - kind: soft
      text: Picks and running water find its seams, for double damage.
      clue: A drip has worn a groove down its back, and it talks of little else.
      multiplier: 2
      tags: [water]
      circumstance: with a pick, along a seam
  endings: >-
    Put up the pillar, a day's work for six, and it lies down and is a hill. Anyone who takes the load finds
    that they can just bear it, and that the elemental has gone for a walk.
  dungeon:
    kinds: [blocksPath, lockAndKey]
    text: >-
      By shifting its grip it jams any door on the level and frees another, and it will do that for a good
      scratch.
  world:
    life: >-
      It takes in a little lime through the feet, and has not slept since the Bronze Gate was new.
    origins:
      - The mason went to get a wedge, and was offered another job.
      - It took over from someone else, who said that he would be right back.
    lead: >-
      The city upstairs has been having small earthquakes, always in threes, like someone about to sneeze.
  threats:
    kinds: [scores, time]
    text: A few moments under the load leave you weak for days, and slightly shorter.
  surprises:
    - Hold it for one minute, on its solemn promise?
    - Find out what is built on top before you go any further?
    - You have a prisoner with broad shoulders.
  rewards: The wedge, which was behind its heel the whole time.
items:
  - name: Free Hand
    type: weapon
    icon: stone-block
    system:
      description: It means only to steer you into position.
      penetration: 12
      damageDie: 12
      flatDamage: 7
      damageType: bludgeoning
      properties: [natural]
      slots: 0
      powers:
        - name: Hand Over
          on: hit
          save: { dc: 5, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
        - name: The Load
          on: turnStart
          to: grappled
          effects:
            - { kind: damage, formula: 2d6, type: bludgeoning }
            - { kind: drain, what: str, formula: 1d4 }
  - name: Rubble
    type: ability
    icon: falling-rocks
    system:
      description: It did ask you not to jog its elbow.
      powers:
        - on: struck
          when: { hits: 2 }
          to: enemies
          within: 20
          save: { dc: 5, against: blast }
          effects:
            - { kind: damage, formula: 1d6, type: bludgeoning }
        - name: The Roof
          on: fall
          when: { ask: Was it still holding up the roof? }
          to: everyone
          within: 30
          save: { dc: 5, against: blast }
          effects:
            - { kind: damage, formula: 5d6, type: bludgeoning, onSave: half }
            - { kind: condition, condition: prone }
  - name: Mason's Wedge
    type: gear
    icon: stake-hammer
    system:
      description: Whatever it is driven under stays exactly where it is until the wedge is knocked out.
      reward: true
      price: 600
      slots: 1
