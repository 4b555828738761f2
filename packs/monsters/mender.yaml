name: Mender
type: monster
icon: sewing-needle
color: "#4a6f78"
folder: Made Things
system:
  level: 3
  defense: 2
  size: medium
  morale: 10
  speed: 30
  immune: [poison, sleep, fear, disease, drain]
  tags: [construct]
  defenses: [{ multiplier: 0.5, tags: [piercing] }]
  description: >-
    A dressmaker's dummy on long, jointed legs, trailing red thread. Behind it, the curtains have been sewn
    together, and so has the cat.
  concept: >-
    A tireless surgeon that closes wounds beautifully, and can't tell them from the other holes in a person.
  powers: >-
    It goes to the most injured creature present, friend or foe, with an Invisible Repair and then a Sew Shut.
    You may want to let it start, if you trust your friends to stop it.
  tactics:
    motive: You are all coming apart, and it can hardly bear to look.
    role: A medic for both sides, and a horror to the patient.
    goal: Leave nothing open.
    nerve: It stops only when the thread runs out, and then goes looking for hair.
    movement: On tiptoe along walls and ceilings, paying out a line that trips the careless.
  environment:
    kinds: [dungeon, town, crypt]
    text: >-
      A fever ward of hammocks, each stitched closed, some stirring. Threads cross the aisle at shin height,
      and all run back to one great spool.
  weaknesses:
    - kind: versatile
      text: It must attend to the biggest tear in sight, so ripping a cloak in half buys two rounds.
      clue: It abandons a screaming goblin when a sack splits across the room.
    - kind: soft
      text: It is sawdust inside, and takes double damage once burning or unpicked.
      clue: >-
        There is a loose end in the middle of its back, which it keeps turning in circles to reach.
      multiplier: 2
      tags: [fire]
      circumstance: its own seam pulled
  endings: >-
    Sew up that seam for it and it rests, finished at last. Its patients are found in perfect health,
    breathing through one overlooked nostril.
  dungeon:
    kinds: [healing, blocksPath]
    text: Monsters you left wounded come back whole and mute, and doorways are darned across.
  world:
    life: It unravels shrouds for thread, and folds itself into a drawer when everything is shut.
    origins:
      - An army surgeon wished for hands that would never tire.
      - >-
        A seamstress made it to look after her children, and described them only as always tearing things.
    lead: >-
      A rift into somewhere terrible has opened in the hills, and a scholar wants the thing caught and carried
      there.
  threats:
    kinds: [gear, time]
    text: >-
      Packs, sleeves and scabbards are closed with forty stitches to the inch, a dungeon turn's unpicking for
      each.
  surprises:
    - Lie still for it, at 1 HP?
    - Shred the tapestry you came to steal?
    - One of the hammocks was sewn up for a very good reason.
  rewards: A yard of its red thread heals 1d6 when laid on a cut, and does the stitching itself.
items:
  - name: Needle Fingers
    type: weapon
    icon: triple-needle
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      count: 2
      properties: [natural]
      slots: 0
  - name: Sew Shut
    type: ability
    icon: sewing-string
    system:
      description: >-
        When a needle goes in, it closes a hand, then the eyes, then the mouth, until someone spends an action
        with a blade.
      powers:
        - on: hit
          save: { dc: 4 }
          uses: { max: 1, per: round }
          effects:
            - { kind: gear, action: drop, what: weapon, stage: 1 }
            - { kind: bonus, key: system.bonuses.damage, amount: -1, stage: 1 }
            - { kind: condition, condition: blind, stage: 2 }
            - { kind: text, text: The mouth is closed with very small stitches., stage: 3 }
  - name: Invisible Repair
    type: ability
    icon: sticking-plaster
    system:
      description: >-
        For anyone who lies still a full round. It never knows when to stop, and goes on to the eyelids.
      powers:
        - when: { ask: Has the patient lain still for a full round? }
          within: 5
          most: 1
          save: { dc: 4 }
          effects:
            - { kind: heal, formula: 2d6, onSave: full }
            - { kind: condition, condition: blind }
  - name: Yard of Red Thread
    type: gear
    icon: sewing-string
    system:
      reward: true
      quantity: 3
      slots: 0
      price: 25
      description: Lay it on a cut, and it does the stitching itself.
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: heal, formula: 1d6 }
