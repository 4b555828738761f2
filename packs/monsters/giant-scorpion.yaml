name: Giant Scorpion
type: monster
icon: scorpion
color: "#5f7a2f"
folder: Vermin
system:
  level: 4
  defense: 4
  size: large
  morale: 10
  speed: 40
  immune: [trip, disarm]
  resistsWell: [poison, fire]
  tags: [vermin]
  description: >-
    Eight feet of amber plate, glowing faintly under the moon. It raises both claws toward you and takes two
    steps to the left.
  concept: To a courting scorpion, anything with two arms is either a rival or a dancing partner.
  powers: >-
    A character caught by a pincer is being led. Matching its steps takes their action and a Dexterity check
    each round, and the sting, with its Locking Venom, falls only when they stop or stumble.
  tactics:
    motive: It is the season, and it has been alone for a decade.
    role: An armored suitor that takes one partner and backhands anyone cutting in.
    goal: Complete six rounds of the promenade.
    nerve: Only sunrise discourages it.
    movement: Sideways and backward, in a figure of eight that crosses the same spots every time.
  environment:
    kinds: [desert, ruin, cave]
    text: >-
      A threshing floor among dunes, swept clean for the occasion. One edge is a cistern roofed with rotten
      palm logs.
  weaknesses:
    - kind: versatile
      text: Whoever is dancing can steer, ten feet a round, toward any hazard they like.
      clue: Two sets of tracks waltz up to a cliff edge, and the human ones walk away.
    - kind: soft
      text: >-
        The joint beneath the sting is bare while the tail is up, and takes double damage from behind.
      clue: It keeps its back to a rock whenever it is not dancing.
      multiplier: 2
      circumstance: under the raised tail
  endings: >-
    Finish the dance and it bows off, leaving a gift best not examined. The stung are parked, rigid, in the
    shade.
  dungeon:
    kinds: [senses, blocksPath]
    text: >-
      It feels each footfall on its level through the floor, and comes to meet any that have a rhythm, such as
      marching.
  world:
    life: One camel lasts it a year, most of which it passes under a fallen obelisk.
    origins:
      - A sultan's dancing master was sentenced to it.
      - They were all this size once, and this one was never told.
    lead: >-
      The nomads have a wedding dance with strangely wide arms, and an old woman who will teach it for a goat.
  threats:
    kinds: [scores, time]
    text: The venom takes 2 Dexterity, and stiff legs halve a desert march.
  surprises:
    - Keep dancing while your friends get into position?
    - Cut in, to save a clumsier companion?
    - It turns out to be female, and they eat their partners afterward.
  rewards: >-
    The sting holds two doses of venom, and the shell gives enough moonlight to read by for a year.
items:
  - name: Pincer
    type: weapon
    icon: crab-claw
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: bludgeoning
      count: 2
      properties: [natural]
      slots: 0
      powers:
        - name: Take a Partner
          on: hit
          when: { targetLacks: [grappled] }
          save: { dc: 4, against: grapple }
          uses: { max: 1, per: round }
          effects:
            - { kind: condition, condition: grappled }
  - name: Sting
    type: weapon
    icon: scorpion-tail
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Locking Venom
          on: hit
          save: { dc: 5, against: poison }
          uses: { max: 2 }
          effects:
            - { kind: damage, formula: 2d6, type: poison, onSave: half }
            - { kind: condition, condition: poisoned }
            - { kind: drain, what: dex, formula: "2" }
  - name: Locking Venom
    type: ability
    icon: poison-bottle
    system:
      description: Follows a sting. It never stings a partner who is keeping step.
  - name: Dose of Locking Venom
    type: gear
    icon: poison-bottle
    system:
      reward: true
      quantity: 2
      slots: 0
      price: 75
      description: For a cup or an open cut.
      powers:
        - within: 5
          most: 1
          save: { dc: 5, against: poison }
          uses: { consumes: item }
          effects:
            - { kind: damage, formula: 2d6, type: poison, onSave: half }
            - { kind: condition, condition: poisoned }
  - name: Moonlit Shell
    type: gear
    icon: scorpion
    system:
      reward: true
      slots: 1
      price: 60
      description: It glows enough to read by, for a year.
