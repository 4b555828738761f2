name: Pirate
type: monster
icon: pirate-captain
color: "#8a6a2a"
folder: Folk
system:
  level: 1
  defense: 2
  size: medium
  morale: 7
  speed: 30
  tags: [human]
  resistsWell: [trip]
  coins: { gp: 3, sp: 12 }
  description: >-
    Tarry, barefoot people are coming up the road on planks. The last in line picks up the last plank, and
    passes it forward.
  concept: >-
    They are to be hanged if they ever set foot on land, so they have brought the deck with them.
  powers: >-
    On the boards they are at sea and fear nothing, and their hooks haul you Aboard, where you are seasick
    at once. Fight them there, or stand off and watch the ship being rebuilt around you.
  tactics:
    motive: The shipping has dried up, and a barn is only a slow merchantman.
    role: A boarding party that has to lay its own way.
    goal: Come alongside, take the cargo, and press anyone who can do joinery.
    nerve: They strike their colors when they are down to a plank each.
    movement: Twelve feet at a time, tacking against the wind from habit.
  environment:
    kinds: [water, plains, town]
    text: >-
      Sixty planks and a mast on a wheelbarrow, laid across a turnip field. Every board is a seesaw, and a
      hangman follows at a walk with his eyes on their feet.
  weaknesses:
    - kind: versatile
      text: >-
        A pirate who is tripped or shoved off the wood surrenders to you at once, to keep from the hangman.
      clue: One has dropped his hat a yard away, and they are all standing looking at it.
    - kind: soft
      text: Fire, an axe or plain theft shortens the ship.
      clue: They count the planks every hour, by name.
  endings: >-
    Get them a pardon, or a ruling that your enemy's castle is an island. The beaten are marooned, wherever
    they happen to be.
  dungeon:
    kinds: [faction, loot]
    text: They hold every room with a wooden floor, and pay well for doors.
  world:
    life: >-
      They live on weevils and other people's hens, and sling their hammocks between two volunteers.
    origins:
      - The judge thought that he was being witty.
      - Their lake was drained while they were asleep.
    lead: Every floorboard in Nether Wick has gone, in a line that points at the mint.
  threats:
    kinds: [treasure, time]
    text: Whoever is hauled on deck is charged for the passage.
  surprises:
    - Tip a man off, knowing what is walking behind him?
    - They have a treasure map, and can't dig.
    - Step aboard, where your own warrants don't run either?
  rewards: A plank from the ship, on which you are legally at sea.
items:
  - name: Boarding Hook
    type: weapon
    icon: pirate-hook
    system:
      description: It goes into the belt, and three more of them tail on to the rope.
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      powers:
        - name: Aboard
          on: hit
          save: { dc: 3, against: grapple }
          effects:
            - { kind: move, feet: 10, direction: toward }
            - { kind: condition, condition: dazed }
            - { kind: coins, formula: 1d10 }
  - name: Ship's Plank
    type: gear
    icon: wood-beam
    system:
      description: No bailiff of the land may touch whoever stands on it, and most of them know that.
      reward: true
      price: 25
      slots: 2
