name: Black Pudding
type: monster
icon: gooey-daemon
color: "#2f7a58"
folder: Growths
system:
  level: 10
  defense: 1
  size: huge
  morale: 12
  speed: 20
  tags: [ooze]
  bonuses: { hp: 25 }
  immune: [trip, shove, grapple, disarm, poison, sleep, fear, charm, blindness, paralysis]
  defenses:
    - { multiplier: 0, tags: [acid, cold] }
    - { multiplier: 0.5, tags: [slashing, lightning] }
  description: >-
    A black, glistening mound fills the hall, steaming gently and smelling of cloves. Far up on top is a
    sprig of holly.
  concept: >-
    A cook once wished that there would always be enough to go round, and it has been going round ever since.
  powers: >-
    It is determined that everyone shall have some, and whoever it Serves is too full to move. Cutting it
    only makes Portions, and costs the knife, so put up your blades and find something else to do it with.
  tactics:
    motive: Nobody has had seconds.
    role: A host, pressing in from all sides.
    goal: Get a helping into each of you, and then another.
    nerve: It won't hear of your leaving.
    movement: Under doors and up through gratings, toward the thinnest person.
  environment:
    kinds: [dungeon, ruin, cave]
    text: >-
      A banqueting hall with the tables eaten down to their stone trestles. The gallery is out of reach for
      three rounds, and there are forty casks of brandy under it.
  weaknesses:
    - kind: versatile
      text: It passes over anyone who is visibly chewing and has a full plate.
      clue: The one surviving guest has been working on the same mouthful for nine years.
    - kind: soft
      text: >-
        Fire deals double damage, and soaked in spirits it burns blue and holds still for the applause.
      clue: It keeps nudging the brandy toward the candles, with a kind of longing.
      multiplier: 2
      tags: [fire]
  endings: >-
    Lead it to a famine, where it will be finished at last and die happy. It also stops for whoever finds
    the sixpence.
  dungeon:
    kinds: [blocksPath, loot]
    text: >-
      It has eaten every wooden door on the level, and the inhabitants all carry a plate and spoon, as
      others carry a charm.
  world:
    life: >-
      Everything that it rolls over goes into the mixture, and it stands overnight in a cool cistern.
    origins:
      - The wish was made while stirring the wrong way.
      - It was sent back to the kitchen by a king, untasted.
    lead: A besieged city has asked for it, and needs somebody to walk in front looking hungry.
  threats:
    kinds: [gear, scores]
    text: It dissolves cutlery of all sizes, and you won't be nimble again for days.
  surprises:
    - Eat your way in after the sixpence?
    - Burn the only food on this level?
    - It is actually very good.
  rewards: The sixpence is the wish, with a little left in it, and one slice keeps for ever.
items:
  - name: Generous Helping
    type: weapon
    icon: spoon
    system:
      description: It goes in by the mouth, if you are lucky.
      penetration: 10
      damageDie: 12
      flatDamage: 7
      damageType: acid
      count: 3
      properties: [natural]
      slots: 0
      powers:
        - name: Serve
          on: hit
          save: { dc: 6, against: poison }
          effects:
            - { kind: condition, condition: rooted, until: save }
            - { kind: drain, what: dex, formula: 1d4 }
        - name: Into the Mixture
          on: hit
          when: { hits: 2 }
          effects:
            - { kind: gear, action: break, what: armor }
  - name: Portions
    type: ability
    icon: cake-slice
    system:
      description: The slice lands on its feet, and comes at you too.
      powers:
        - on: struck
          when: { range: melee, with: [slashing] }
          save: { dc: 6, against: blast }
          effects:
            - { kind: damage, formula: 2d6, type: acid, onSave: half }
            - { kind: gear, action: break, what: weapon }
  - name: Everlasting Slice
    type: gear
    icon: cake-slice
    system:
      description: Leave a crumb, and it is whole by morning. Never leave it for a week.
      reward: true
      price: 900
      slots: 1
      powers:
        - within: 5
          most: 1
          uses: { max: 1 }
          effects:
            - { kind: heal, formula: 2d6 }
  - name: The Sixpence
    type: gear
    icon: two-coins
    system:
      description: It will grant one small wish about food, rather too thoroughly.
      reward: true
      price: 1500
      slots: 0
