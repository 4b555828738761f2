name: Banshee
type: monster
icon: screaming
color: "#54607a"
folder: Undead
system:
  level: 7
  defense: 2
  size: medium
  morale: 9
  speed: 40
  tags: [undead, incorporeal]
  immune: [poison, disease, sleep, paralysis, drain, trip, grapple]
  defenses:
    - { multiplier: 0.5, tags: [silver, magic], allBut: true }
  description: >-
    A woman with yards of white hair sits by the water, sucking a lozenge. She looks from your face to an
    enormous family tree, and her lip begins to tremble.
  concept: >-
    She is bound to wail for every death in one noble family, and after forty generations that is everybody.
  powers: >-
    Her Keen can stop a heart, which makes another death to keen for. She does a Sob for each blow that she
    takes and one last cry for herself, so end it fast or end it from a long way off.
  tactics:
    motive: If she can get all of you done at once, she might have the evening free.
    role: Artillery, which needs a round of your surnames to find the range.
    goal: Mourn you now, while she is in the district.
    nerve: She has been at the end of her tether since the plague.
    movement: Along the rooftops, at a run, always late for somebody.
  environment:
    kinds: [swamp, ruin, mountain]
    text: >-
      A ford in a gorge that gives every sound back three times. Shrouds are drying on all the bushes, and
      it is quiet behind the waterfall.
  weaknesses:
    - kind: versatile
      text: >-
        Claim to be adopted, or cast doubt on a great-grandmother, and she must spend a round on the chart
        before she can include you.
      clue: She passes over the miller's son in silence, with a hard look at the miller's wife.
    - kind: soft
      text: Wax, wool or a louder noise keeps out the worst, and lets you roll a d8 to save.
      clue: The only old man in the valley is the deaf one.
  endings: >-
    Prove that the first lord's heir was not his, and she is free of the whole lot. An hour's honest
    sympathy buys a year's silence.
  dungeon:
    kinds: [rest, watches]
    text: >-
      She wails for each goblin and rat-catcher on the level a minute before they die, which is useful, and
      continuous.
  world:
    life: She takes honey and vinegar, and last sat down during a truce.
    origins:
      - She swore it at one graveside, when the family was a man and a baby.
      - She was a hired mourner, and the contract said "and his heirs".
    lead: She has been seen buying lozenges by the barrel, and asking the way to the capital.
  threats:
    kinds: [noise, scores]
    text: >-
      Everything for a mile knows that somebody here is about to die, and comes to see what they will leave.
  surprises:
    - Disown your mother, out loud?
    - She is wailing much harder for the mule driver, who must be very near the title.
    - She has started, and nobody is even hurt yet.
  rewards: The chart, which proves anybody's claim to anything, and her last lozenge.
items:
  - name: Bone Comb
    type: weapon
    icon: comb
    system:
      description: She tears your hair, having run short of her own.
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: slashing
      powers:
        - name: Grief
          on: hit
          when: { hits: 2 }
          save: { dc: 5, against: drain }
          effects:
            - { kind: drain, what: cha, formula: 1d4 }
  - name: Keen
    type: ability
    icon: screaming
    system:
      description: It begins with your name, and goes up.
      powers:
        - to: enemies
          within: 30
          save: { dc: 5, against: fear }
          uses: { recharge: 6 }
          effects:
            - { kind: damage, formula: 4d6, onSave: half }
            - { kind: condition, condition: frightened, until: rounds }
        - name: One for Herself
          on: fall
          to: enemies
          within: 30
          save: { dc: 5, against: fear }
          effects:
            - { kind: condition, condition: unconscious, until: rounds }
  - name: Sob
    type: ability
    icon: tear-tracks
    system:
      description: It goes through the teeth like a saw.
      powers:
        - on: struck
          within: 30
          save: { dc: 5, against: fear }
          effects:
            - { kind: condition, condition: dazed }
        - name: Another Cousin
          on: present
          effects:
            - kind: interfere
              what: rest
              text: Somebody has died somewhere, again, and you are hearing all about it.
  - name: Banshee's Lozenge
    type: gear
    icon: wrapped-sweet
    system:
      description: Suck it, and have one thing ready to say.
      reward: true
      price: 200
      slots: 0
      powers:
        - to: enemies
          within: 30
          save: { dc: 5, against: fear }
          uses: { consumes: item }
          effects:
            - { kind: damage, formula: 2d6 }
            - { kind: condition, condition: frightened, until: rounds }
