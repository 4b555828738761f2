name: Giant Leech
type: monster
icon: lamprey-mouth
color: "#5f7a2f"
folder: Vermin
system:
  level: 2
  defense: 1
  size: small
  morale: 10
  speed: 15
  tags: [vermin]
  immune: [trip, disarm, disease, poison]
  description: >-
    A glossy black arm's length of muscle rises from the water and lays itself against your wrist. It seems
    to be counting.
  concept: The leech was forty years in medical practice, and doesn't like the look of you at all.
  powers: >-
    Its Course of Treatment takes blood and Constitution every round, and takes out any poison or disease
    with them. Tear it off at once, or stay on for the cure and hope to be discharged.
  tactics:
    motive: In its experience everyone has too much blood.
    role: A specialist, attaching itself to whoever looks worst.
    goal: Continue until the patient is quiet.
    nerve: It has never admitted to a mistake.
    movement: Under the surface, on its rounds, at the same hours daily.
  environment:
    kinds: [swamp, water]
    text: >-
      A flooded infirmary, thigh-deep, with the beds afloat. The dispensary shelves are dry, and can be
      reached from the top of a screen.
  weaknesses:
    - kind: versatile
      text: Say that you feel much better, or can't pay, and it drops off in a round.
      clue: It passes over a beggar covered in sores, to get at a merchant with a cough.
    - kind: soft
      text: Salt deals double damage, and so does a hot iron.
      clue: It gives the end of the ward with the ham in it a wide berth.
      multiplier: 2
      tags: [salt, fire]
      circumstance: salted
  endings: >-
    Bring it a more interesting case. Those it finishes with are left on a bed, very pale, with nothing else
    wrong with them.
  dungeon:
    kinds: [healing, blocksPath]
    text: >-
      It keeps the only ford, and what it puts in the water stops wounds from closing until it has seen them.
  world:
    life: It takes a pint from each caller, and retires to a jar that it outgrew long ago.
    origins:
      - It was used on a great physician, and got most of him.
      - The college gave it a degree to spite a rival candidate.
    lead: >-
      The dying margrave will see no other doctor, and somebody has to fetch it and carry it back.
  threats:
    kinds: [scores]
    text: It leaves you light-headed for days, and calls that a good sign.
  surprises:
    - How many rounds is it worth to be rid of the mummy's rot?
    - It is taking a grave interest in someone who feels fine.
    - Put it on the poisoned child, who has so little to spare?
  rewards: One of its students, in a jar.
items:
  - name: Consultation
    type: weapon
    icon: lamprey-mouth
    system:
      description: This won't hurt, and oddly it doesn't.
      penetration: 8
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Attach
          on: hit
          effects:
            - { kind: condition, condition: grappled }
        - name: Course of Treatment
          on: turnStart
          to: grappled
          effects:
            - { kind: damage, formula: 1d4, type: piercing, feeds: true }
            - { kind: drain, what: con, formula: "1" }
            - { kind: cure, condition: poisoned }
            - { kind: cure, condition: diseased }
  - name: Keep It Open
    type: ability
    icon: bleeding-wound
    system:
      description: It disapproves of scabs.
      powers:
        - on: present
          within: 120
          effects:
            - kind: interfere
              what: healing
              text: The damp here gets into your cuts, and they weep like new.
  - name: Student Leech
    type: gear
    icon: mason-jar
    system:
      description: Keen, and good for one patient.
      reward: true
      price: 40
      slots: 0.25
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: damage, formula: "1", type: piercing }
            - { kind: cure, condition: poisoned }
            - { kind: cure, condition: diseased }
