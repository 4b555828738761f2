name: Giant Centipede
type: monster
icon: centipede
color: "#5f7a2f"
folder: Vermin
system:
  level: 0
  defense: 1
  size: small
  morale: 7
  speed: 40
  tags: [vermin]
  immune: [trip, disarm]
  description: >-
    A yard of red chain comes over the sill, in a great many different gaits. One pair of legs is marching,
    one is mincing, and one has a limp.
  concept: The centipede's bite borrows the use of your legs, and it walks off with your walk.
  powers: >-
    Whoever it bites is left standing, and somewhere along its side a new pair begins to stride. Hold the
    doorway with legs that don't work, or keep yours and let it through.
  tactics:
    motive: It has ninety-four, and feels the name as a reproach.
    role: A nipper of ankles, ahead of something that you will want to run from.
    goal: Three more pairs.
    nerve: It leaves once it has had a leg or two, to try them out.
    movement: Up walls and under doors, slightly out of step with itself.
  environment:
    kinds: [dungeon, cave, crypt]
    text: >-
      A stair choked with dead leaves, in which it can't be seen until they ripple. A rope handrail will get
      the legless to the top.
  weaknesses:
    - kind: versatile
      text: >-
        The borrowed legs still obey their owner, who can spend an action kicking to trip it or steer it.
      clue: One pair keeps trying to kneel whenever the chapel bell rings.
    - kind: implied
      text: Ask it which leg goes first, or beat time badly, and it falls in a knot.
      clue: It goes the long way round a dripping tap.
  endings: >-
    Let it have a turn of the mule's and it goes away delighted. The legs come home by morning, tired, with
    mud on them from somewhere.
  dungeon:
    kinds: [tunnels, senses]
    text: >-
      It walks about with the footsteps of everyone it has bitten, so that listeners at doors hear a crowd.
  world:
    life: It eats silverfish and boot grease, and sleeps in any boot that is left.
    origins:
      - It began as a worm with ambitions.
      - A dancing master cursed his whole class at once.
    lead: >-
      The queen's best dancer has been sitting down for a month, and something in the wainscot is doing her
      galliard.
  threats:
    kinds: [scores]
    text: Your feet feel like somebody else's for a day or two.
  surprises:
    - Stamp on it while it has your legs on?
    - Let it keep them, and feel your way through the rooms beyond the crack?
    - Carry the fighter, or the treasure?
  rewards: Its fangs, which are good for one more loan.
items:
  - name: Nip
    type: weapon
    icon: insect-jaws
    system:
      description: Pins and needles, and then nothing below the belt.
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Borrow Legs
          on: hit
          save: { dc: 3, against: poison }
          effects:
            - { kind: condition, condition: rooted, until: save }
            - { kind: drain, what: dex, formula: "1" }
  - name: Centipede Fangs
    type: gear
    icon: fangs
    system:
      description: Press them into an ankle.
      reward: true
      price: 10
      slots: 0
      powers:
        - within: 5
          most: 1
          save: { dc: 3, against: poison }
          uses: { consumes: item }
          effects:
            - { kind: condition, condition: rooted, until: save }
