name: Giant Rat
type: monster
icon: rat
color: "#5f7a2f"
folder: Vermin
system:
  level: 0
  defense: 1
  size: small
  morale: 5
  speed: 40
  resistsWell: [poison, grapple]
  immune: [disarm, disease]
  tags: [vermin]
  coins: { gp: 1 }
  description: >-
    A rat the size of a terrier drops a gold coin at your feet, runs ten yards, and looks back over its
    shoulder.
  concept: >-
    Rats that lead adventurers to treasure, because whoever wins the fight for it, there will be meat.
  powers: >-
    They guide honestly, always to something guarded, and then sit round the walls. They join in against the
    first side to have someone at 0 HP, bringing Sewer Fever with them.
  tactics:
    motive: They can't kill anything big, but they can make introductions.
    role: Spectators, and then the mob that finishes the loser.
    goal: One body, of any species, left unburied.
    nerve: A stamped foot clears them while the result is still in doubt.
    movement: Ahead in short dashes, waiting at each corner, with one flank always to the wall.
  environment:
    kinds: [dungeon, town, crypt]
    text: >-
      A cistern ringed with drain mouths, like boxes at a theater. Bones crunch underfoot, and the sluice
      wheel would flush every pipe at once.
  weaknesses:
    - kind: versatile
      text: >-
        They judge a fight by who is lying down, so trip one enemy and the whole pack pours onto it.
      clue: A drunk goblin slips in the muck and is covered before he can swear.
  endings: >-
    Leave them the fallen foe and you part as colleagues. Bury or burn it, and tomorrow they bring a coin to
    the ogre and lead him to you.
  dungeon:
    kinds: [rest, watches]
    text: Any camp where someone is bleeding gets a visitor within three turns, shown in by a rat.
  world:
    life: They eat the runners-up, and nest in a heap of coins that they think of as bait.
    origins:
      - They learned it from watching the man who sells maps in the tavern.
      - The dungeon keeps them as a flower keeps bees.
    lead: >-
      A rat has been seen in the high street with a ruby in its mouth, and four children have followed it so
      far.
  threats:
    kinds: [time, scores]
    text: The fever takes 1 Constitution, and no rest heals until a full day is spent in bed.
  surprises:
    - Follow, knowing that they have matched you evenly?
    - Pay them with the body of your own porter?
    - Two rats are pointing different ways, and one is much fatter.
  rewards: >-
    The nest holds 3d6 × 10 gold, and a pack that is paid three times starts picking you easier fights.
items:
  - name: Chisel Teeth
    type: weapon
    icon: front-teeth
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Sewer Fever
    type: ability
    icon: vomiting
    system:
      description: >-
        One bite in three is dirty. Rinsing it with a drink of booze straight after the fight is a cure.
      powers:
        - on: hit
          when: { chance: 2, targetLacks: [diseased] }
          save: { dc: 3, against: disease }
          effects:
            - { kind: condition, condition: diseased }
            - { kind: drain, what: con, formula: "1" }
