name: Margin Snail
type: monster
icon: snail
color: "#6f458a"
folder: Oddities
system:
  level: 2
  defense: 4
  size: small
  morale: 8
  speed: 10
  immune: [trip, disarm]
  resistsWell: [poison]
  armor: { coverage: 14, dr: 5 }
  tags: [vermin]
  description: >-
    A snail as big as a spaniel, its shell patterned with coastlines. Its trail is a neat dotted line.
  concept: What this snail eats off your map is gone from the dungeon as well.
  powers: >-
    Each round on a map is one Erratum: a door, stair or room of the GM's choosing closes up for a day. Your
    map is the way home, and also the best weapon you will ever be handed.
  tactics:
    motive: Fresh ink, and so accurate.
    role: A very slow disaster that is usually already in the mapper's pack.
    goal: Finish the level you are on.
    nerve: It withdraws at a tap and waits ten minutes, chewing what it has.
    movement: Along the edges of things, never across the middle.
  environment:
    kinds: [dungeon, ruin, town]
    text: >-
      A chart room with a plan of this very building under cracked glass. Three snails are on it, and one is
      approaching the stairs.
  weaknesses:
    - kind: versatile
      text: >-
        It prefers the newest ink, so a quick sketch lures it off, and what you sketch is what goes.
      clue: >-
        A dead surveyor lies in a cell with no door, beside a drawing of a cell with a nibbled edge.
    - kind: soft
      text: Salt, or a blow while it is stretched out eating, does double damage.
      clue: On sea charts it eats only the land.
      multiplier: 2
      tags: [salt]
      circumstance: out of its shell to feed
  endings: >-
    Give it a map of somewhere imaginary and it goes into a happy stupor. Parties it walls in need only wait
    out the day, air permitting.
  dungeon:
    kinds: [tunnels, blocksPath]
    text: >-
      Corridors stop at smooth, faintly shiny walls, and are back tomorrow with somebody angry in them.
  world:
    life: Oak-gall ink is its meat and gold leaf its pudding; it winters in the spine of an atlas.
    origins:
      - Monks drew so many in the margins that one took.
      - It is how the world forgets places, and normally works much more slowly.
    lead: >-
      The village of Nether Sallow is missing on alternate days, and the county survey is kept in a damp
      cellar.
  threats:
    kinds: [gear, time]
    text: The map is ruined permanently, even though the staircase comes back.
  surprises:
    - Go on without mapping?
    - Feed it the wall of the vault, or the room with the troll in it?
    - It is halfway through the chamber where you left the wounded.
  rewards: >-
    One in a jar, with a pen and a steady hand, removes any wall you have measured, once a week.
items:
  - name: Rasp
    type: weapon
    icon: lizard-tongue
    system:
      penetration: 8
      damageDie: 4
      flatDamage: 3
      damageType: slashing
      properties: [natural]
      slots: 0
      powers:
        - name: Nibble
          on: hit
          when: { hits: 2 }
          save: { dc: 3 }
          effects:
            - { kind: gear, action: break, what: item }
  - name: Erratum
    type: ability
    icon: ink-swirl
    system:
      description: >-
        It licks a line off the party's map, and the real floor lurches to agree under everyone standing there.
      powers:
        - when: { ask: Is it on the party's map? }
          save: { dc: 4, against: trip }
          effects:
            - { kind: condition, condition: prone }
            - { kind: text, text: "A door, stair or room closes up for a day.", onSave: full }
  - name: Snail in a Jar
    type: gear
    icon: snail
    system:
      reward: true
      slots: 1
      price: 350
      description: Once a week, it removes any wall that you have measured and drawn.
