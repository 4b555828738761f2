name: Giant Ant
type: monster
icon: ant
color: "#5f7a2f"
folder: Vermin
system:
  level: 3
  defense: 4
  size: medium
  morale: 9
  speed: 40
  tags: [vermin]
  resistsWell: [trip, shove, grapple]
  immune: [disarm, charm]
  coins: { gp: 18 }
  description: >-
    An ant as long as a pony pats down a little mound of earth, and waters it. The row behind it is marked
    with an empty purse on a stick.
  concept: The ants have seen people bury coins and come back for them, and have taken up farming.
  powers: >-
    A bite goes for the purse, and a wounded ant sprays the Alarm over whoever hurt it, which eats through
    armor. Let it walk off with your wages, or be marked as a pest.
  tactics:
    motive: Six harvests have failed, and they put it down to poor seed.
    role: Laborers, each leaving the fight as soon as it has a load.
    goal: Get your gold into the ground before the rains.
    nerve: One ant is prudent, and ten can't conceive of stopping.
    movement: In single file along a scent, over anything that is lying on it.
  environment:
    kinds: [plains, desert, cave]
    text: >-
      Ten acres of neat furrows, hollow underneath, where anyone in plate goes through. The irrigation ditch
      has a sluice, and the nest is downhill.
  weaknesses:
    - kind: versatile
      text: Scuff out the trail or draw a new one with vinegar, and they follow it wherever it goes.
      clue: A column has been walking round a spilled pickle barrel since dawn.
    - kind: implied
      text: They drop gold for anything that looks like better seed, such as a big brass button.
      clue: Pride of place in the nursery goes to a doorknob.
  endings: >-
    Hang a few coins on a shrub by night, and they will honor you as a great agronomist. The beaten are dug
    in as manure, up to the neck.
  dungeon:
    kinds: [loot, tunnels]
    text: >-
      Every chest on the level has a hole in the bottom, and the contents are a foot apart under the floor
      of the great hall.
  world:
    life: >-
      They live on a fungus that they regard as a stopgap, and the queen sleeps on the seed corn.
    origins:
      - They watched a miser for thirty years, and he always seemed to have more.
      - A swindler sold them the idea, and the first bag.
    lead: One row has come up.
  threats:
    kinds: [treasure, gear]
    text: What isn't planted is pitted with acid.
  surprises:
    - Dig up the field, at ten coins a turn, in full view?
    - They have planted the village's tax money, and the collector is due.
    - Tell them?
  rewards: The gland that says "friend", and a thousand gold pieces, widely spaced.
items:
  - name: Mandibles
    type: weapon
    icon: insect-jaws
    system:
      description: They can feel a purse through mail.
      penetration: 8
      damageDie: 8
      flatDamage: 5
      damageType: slashing
      properties: [natural]
      slots: 0
      powers:
        - name: Gather Seed
          on: hit
          effects:
            - { kind: coins, formula: 3d6 }
  - name: Alarm
    type: ability
    icon: acid
    system:
      description: It smells of vinegar, and smokes on steel.
      powers:
        - on: struck
          when: { range: melee }
          save: { dc: 4, against: blast }
          uses: { max: 1, per: fight }
          effects:
            - { kind: damage, formula: 1d4, type: acid }
            - { kind: gear, action: break, what: armor }
  - name: Friend Gland
    type: gear
    icon: drop
    system:
      description: For an hour, ants take the wearer for a colleague, and may hand them things to carry.
      reward: true
      price: 50
      slots: 0
