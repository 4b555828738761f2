name: Lich
type: monster
icon: skull-staff
color: "#54607a"
folder: Undead
system:
  level: 12
  defense: 3
  size: medium
  morale: 9
  speed: 30
  immune: [poison, sleep, fear, disease, paralysis, drain]
  resistsWell: [charm]
  naturalDr: 2
  tags: [undead]
  defenses: [{ multiplier: 0, tags: [cold] }]
  coins: { gp: 2500 }
  description: >-
    A skeleton in a moth-eaten dressing gown, surrounded by notebooks. Without looking up, it says the thing
    that you were about to say.
  concept: Nine hundred years of study have prepared this dead wizard for every intelligent plan.
  powers: >-
    Each round it announces somebody's best move, and punishes that move as Foreseen. The party must pay the
    price or win with its second-best ideas.
  tactics:
    motive: You are in its notes as a risk for about this decade.
    role: A chess player who treats the fight as a demonstration.
    goal: Confirm its predictions, then get back to the real work.
    nerve: Losing a body is an inconvenience, but being wrong twice running forces a morale check.
    movement: It takes one small step, shortly before the arrow is loosed.
  environment:
    kinds: [crypt, dungeon]
    text: >-
      A library in which every obvious piece of cover has a glyph behind it. The chandelier, the dumbwaiter
      and the fish tank were thought too silly to trap.
  weaknesses:
    - kind: versatile
      text: >-
        It can't foresee chance, so a character who lets a die pick among three actions deals double damage,
        as does a drunk one.
      clue: >-
        The only intruder ever to reach the study was a goose, and there are four notebooks on it.
      multiplier: 2
      circumstance: an action chosen by dice
    - kind: hard
      text: It re-forms in a month unless its soul is found, in the milk tooth that its mother kept.
      clue: >-
        Every object from its life is catalogued and warded, except for one entry that is simply torn out.
  endings: >-
    Tell it something that it did not know, and it will trade a century's truce for the source. The defeated
    are shelved, awake, under their initials.
  dungeon:
    kinds: [watches, magic, lockAndKey]
    text: >-
      Each room holds a dated note addressed to the party, remarking on what they have just done.
  world:
    life: It gave up eating as an interruption, and dusts itself on the first of the month.
    origins:
      - It only wanted to finish the index.
      - It foresaw what comes after death, and has been stalling.
    lead: >-
      A letter sealed three centuries ago is delivered to you by name, advising against the trip.
  threats:
    kinds: [classAbilities, reputation]
    text: >-
      It has a counter ready for each character's favorite feature, and bought your mortgage before you were
      born.
  surprises:
    - Do the right thing and take the damage?
    - Hand your turn over to a die?
    - >-
      Its notes say that the world ends in six years, and that it is the only one working on the problem.
  rewards: >-
    The notebook on you runs forty pages past today; once, you may declare that you read about this and packed
    for it.
items:
  - name: Correcting Finger
    type: weapon
    icon: skeletal-hand
    system:
      penetration: 10
      damageDie: 10
      flatDamage: 6
      damageType: cold
      count: 2
      properties: [natural]
      slots: 0
  - name: Foreseen
    type: ability
    icon: all-seeing-eye
    system:
      description: >-
        At the top of each round it names a character and their most sensible action. If they take it, this
        falls on them.
      powers:
        - free: true
          when: { ask: Did the target do the sensible thing that it named? }
          within: 120
          most: 1
          save: { dc: 6 }
          uses: { max: 1, per: round }
          effects:
            - { kind: damage, formula: 4d6, type: cold, onSave: half }
  - name: Be Still
    type: ability
    icon: hourglass
    system:
      description: One creature in sight is set aside for later, without interrupting anything else.
      powers:
        - free: true
          within: 60
          most: 1
          save: { dc: 6, against: paralysis }
          uses: { max: 2 }
          effects:
            - { kind: condition, condition: paralyzed }
  - name: As Expected
    type: ability
    icon: archive-research
    system:
      description: It put a glyph on that spot in its robe some years ago.
      powers:
        - on: struck
          save: { dc: 6 }
          uses: { max: 1, per: round }
          effects:
            - { kind: damage, formula: 2d6, type: cold, onSave: half }
  - name: Prior Art
    type: ability
    icon: magic-swirl
    system:
      description: It wrote the counter to your spell before your teacher was born.
      powers:
        - on: present
          effects:
            - kind: interfere
              what: spells
              text: The words come stiffly, as if someone were correcting them.
  - name: The Notebook on You
    type: gear
    icon: archive-research
    system:
      reward: true
      slots: 1
      price: 1500
      description: It runs forty pages past today.
      powers:
        - free: true
          to: self
          uses: { consumes: item }
          effects:
            - { kind: text, text: "You read about this, and packed for it." }
