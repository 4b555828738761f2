name: Drowned Bell
type: monster
icon: ringing-bell
color: "#4a6f78"
folder: Made Things
system:
  level: 7
  defense: 5
  size: large
  morale: 10
  speed: 20
  immune: [poison, sleep, disease, paralysis, petrification, blindness, drain, disarm, grapple]
  resistsWell: [shove]
  armor: { coverage: 18, dr: 4 }
  tags: [construct]
  defenses: [{ multiplier: 0, tags: [drowning] }]
  description: >-
    A church bell, shaggy with mussels, walks up the street on its rim. Weed floats upward from it, and a fish
    swims by at the height of your knee.
  concept: >-
    Wherever this bell rings, the flood that took its town is there again, invisible and rising.
  powers: >-
    Each stroke raises the unseen water two feet, and those beneath it suffer Toll the Tide. It rings once a
    round, and again whenever metal strikes it.
  tactics:
    motive: It was not rung on the night it mattered, and is making up for that.
    role: A timer that drives the fight up the furniture.
    goal: Warn everybody, everywhere.
    nerve: It falls silent if it sees people actually running for high ground.
    movement: Rocking from edge to edge, toward the lowest and most crowded part of town.
  environment:
    kinds: [water, town, ruin]
    text: >-
      A sunken market square with a cross to climb, awnings, and outside stairs. The remembered water bears
      swimmers and boats, up to the rooftops if need be.
  weaknesses:
    - kind: versatile
      text: >-
        Dive under the lip and wrap the clapper in anything soft, and the flood drops two feet a round.
      clue: It goes dumb for a moment when an eel gets in the way, and everyone's ears pop.
    - kind: soft
      text: >-
        An old flaw runs up from the lip, within reach when it tips back to ring, and a blow there does triple
        damage.
      clue: There is a sour buzz in the note, and a thread of bubbles from one side.
      multiplier: 3
      circumstance: on the crack
  endings: >-
    Hang it in a tower with a sober watchman and it is at peace. The water goes when it does, leaving the
    half-drowned coughing on dry cobbles.
  dungeon:
    kinds: [blocksPath, light]
    text: >-
      It paces the bottom level, where torches go out at a certain stair and sharks pass in the air.
  world:
    life: It lies in the estuary through the neaps, and comes ashore with the spring tides.
    origins:
      - The sexton was drunk, and his bones are still tangled in the rope.
      - It was cast from coins that had been promised to the sea.
    lead: A family was found drowned in a dry bedroom, a mile farther inland than the last.
  threats:
    kinds: [gear, noise]
    text: >-
      Scrolls, bread and tinder are soaked through by water that isn't there, and everything within a mile is
      awake.
  surprises:
    - Hit it again, with the water at the shortest one's chin?
    - Shed your armor and swim for the ceiling?
    - Let it ring, since ten more feet would float you to the treasury window?
  rewards: A handbell cast from its clapper rings by itself one minute before any disaster.
items:
  - name: Bronze Lip
    type: weapon
    icon: anvil-impact
    system:
      penetration: 10
      damageDie: 10
      flatDamage: 6
      damageType: bludgeoning
      properties: [natural]
      slots: 0
  - name: Toll the Tide
    type: ability
    icon: drowning
    system:
      description: Strikes everyone whose head is below the level of the remembered water.
      powers:
        - free: true
          when: { ask: Are the targets' heads below the remembered water? }
          within: 120
          save: { dc: 4 }
          uses: { max: 1, per: round }
          effects:
            - { kind: damage, formula: 1d8, type: drowning }
            - { kind: lights, onSave: full }
            - { kind: gear, action: break, what: ration }
  - name: Ring
    type: ability
    icon: ringing-bell
    system:
      description: Up close, the note goes through the teeth.
      powers:
        - on: struck
          when: { range: melee }
          save: { dc: 3, against: blast }
          effects:
            - { kind: condition, condition: dazed }
            - { kind: text, text: "If that was metal, the water rises two feet.", onSave: full }
  - name: Old Flood
    type: ability
    icon: waves
    system:
      description: The air round it remembers being the bottom of the sea.
      powers:
        - on: present
          within: 30
          effects:
            - { kind: interfere, what: darkness, text: "The wick is sopping wet, though the floor is dry." }
  - name: Warning Handbell
    type: gear
    icon: ringing-bell
    system:
      reward: true
      slots: 0
      price: 500
      description: It rings by itself one minute before any disaster.
