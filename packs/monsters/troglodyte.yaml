name: Troglodyte
type: monster
icon: troglodyte
color: "#8a6a2a"
folder: Folk
system:
  level: 2
  defense: 3
  size: medium
  morale: 9
  speed: 30
  tags: [humanoid, reptile]
  resistsWell: [poison]
  coins: { cp: 40 }
  description: >-
    A pale, crested reptile stands with one hand on its chest and its eyes half shut. Then the smell
    arrives, in what are unmistakably verses.
  concept: The stench is their language, and you have walked in smelling of something unforgivable.
  powers: >-
    Stand near and you get the Oration, which turns the stomach. Whoever they club has a Reply rubbed into
    them, which the whole cave can read, so close in and be written on or keep off and be shouted at.
  tactics:
    motive: Soap, leather and fear add up to a remark about their eggs.
    role: Hecklers, who crowd in so as to be sure that you follow.
    goal: Obtain a retraction.
    nerve: They are abashed by anyone who smells worse, and make way.
    movement: Along the wall, the same color as the wall, always working upwind.
  environment:
    kinds: [cave, dungeon, swamp]
    text: >-
      A library of smeared stalagmites, with a draft that turns about every third round. A sulfur pool at
      the back says nothing at all, and covers whoever gets in.
  weaknesses:
    - kind: versatile
      text: >-
        Any strong smell changes what you are saying: onion is an apology, smoke a question, and old cheese
        a claim to the throne.
      clue: They bow very low to the porter who is carrying the lunch.
    - kind: soft
      text: A stiff wind or a dousing strikes them dumb, and they can't act together.
      clue: They fall out and bump into each other whenever they pass the waterfall.
  endings: >-
    Roll in what their chief offers you, and the matter is closed. Prisoners are covered in a long letter
    and released toward the next tribe.
  dungeon:
    kinds: [senses, faction]
    text: >-
      Their gossip drifts for miles, and everything with a nose knows how many you are and who is bleeding.
  world:
    life: They eat for vocabulary, and sleep in a heap so as to share their dreams.
    origins:
      - They went deaf from living under a cataract.
      - They were a court of perfumers, exiled downward.
    lead: A tanner has been proposed to by something in his drain, and seems to have accepted.
  threats:
    kinds: [noise, reputation]
    text: No inn will have you for a week, and dogs look at you with shock.
  surprises:
    - Wash off the safe-conduct before you see the duke?
    - Carry their letter to the lower caves, not knowing what it says?
    - Their greatest poem is in the only dry place to camp.
  rewards: A gourd of their worst word, stoppered with wax.
items:
  - name: Smeared Club
    type: weapon
    icon: wood-club
    system:
      description: The business end has been kept under an arm.
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: bludgeoning
      powers:
        - name: Reply
          on: hit
          when: { hits: 2 }
          effects:
            - { kind: drain, what: cha, formula: "1" }
  - name: Oration
    type: ability
    icon: poison-cloud
    system:
      description: It opens with a few remarks on your ancestry.
      powers:
        - on: turnStart
          to: enemies
          within: 10
          save: { dc: 3, against: poison }
          effects:
            - { kind: condition, condition: poisoned, until: rounds }
        - name: Word Gets Round
          on: present
          effects:
            - kind: interfere
              what: wandering
              text: A reek goes down the passage ahead of you, and things come to see if it is true.
  - name: Gourd of Bad Language
    type: gear
    icon: bubbling-flask
    system:
      description: Throw it well downwind.
      reward: true
      price: 30
      slots: 0.5
      powers:
        - within: 30
          most: 3
          save: { dc: 3, against: poison }
          uses: { consumes: item }
          effects:
            - { kind: condition, condition: poisoned, until: fight }
