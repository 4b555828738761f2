name: Water Elemental
type: monster
icon: big-wave
color: "#2f628f"
folder: Elementals
system:
  level: 7
  defense: 3
  size: large
  morale: 10
  speed: 30
  tags: [elemental]
  immune: [poison, disease, sleep, paralysis, disarm, trip, grapple, fire]
  defenses:
    - { multiplier: 0.5, tags: [silver, magic, cold], allBut: true }
  description: >-
    A green wave stands in the middle of the floor, not breaking. Its top is perfectly flat, and it is
    looking at the tallest of you.
  concept: Water finds its own level, and this water has decided to find everybody else's.
  powers: >-
    It Levels whoever stands highest, and holds them under until they are no better off than the rest, and
    it lifts up the fallen of either side. Stand tall and draw it, or crawl and let a friend be tallest.
  tactics:
    motive: It has been downhill all its life, and has come to see that as justice.
    role: A wrestler that changes sides to whichever is losing.
    goal: Everyone at the same height, with the same money and the same amount of breath.
    nerve: It may go out, but it always comes back in.
    movement: Along the lowest line of the floor, and never up a step if it can remove the step.
  environment:
    kinds: [water, swamp, dungeon]
    text: >-
      A cistern with a stepped island and a statue on a column, now leaning. Two sluices can raise or drop
      the water by a yard a round.
  weaknesses:
    - kind: versatile
      text: It always goes for the highest thing in the room, and a helmet on a pole will do.
      clue: Every stalagmite in the cave has been worn off at exactly the same height.
    - kind: soft
      text: Cold deals double damage, and a sack of meal or plaster turns it to slow porridge.
      clue: It keeps clear of the ice house, where some of it is still standing.
      multiplier: 2
      tags: [cold]
  endings: >-
    Lie down in a row and share out your money, and it subsides, content. The beaten wash up together with
    identical purses.
  dungeon:
    kinds: [loot, faction]
    text: >-
      It has divided the great hoard equally among all the rooms, and the kobolds think the world of it.
  world:
    life: It takes in streams on equal terms, and lies out at night as a very flat pond.
    origins:
      - It served for years in a mason's level, and took the work to heart.
      - An agitator was drowned in it, in the middle of a speech.
    lead: The castle hill is four feet lower than it was at Easter.
  threats:
    kinds: [treasure, gear]
    text: It takes from the fullest purse, and nothing that it has touched will light.
  surprises:
    - Start losing, to get it on your side?
    - Hand your savings to the torchbearer, just for now?
    - The peasants are digging it a canal to the palace.
  rewards: A flask of it, which still can't bear to see anyone down.
items:
  - name: Breaker
    type: weapon
    icon: wave-strike
    system:
      description: It starts at the top, and works down.
      penetration: 10
      damageDie: 12
      flatDamage: 7
      damageType: bludgeoning
      properties: [natural]
      slots: 0
      powers:
        - name: Level
          on: hit
          save: { dc: 5, against: grapple }
          effects:
            - { kind: lights, onSave: full }
            - { kind: condition, condition: grappled }
        - name: Redistribute
          on: turnStart
          to: grappled
          effects:
            - { kind: damage, formula: 1d6, type: bludgeoning }
            - { kind: coins, formula: 5d10 }
            - { kind: gear, action: break, what: torch }
  - name: Raise the Lowly
    type: ability
    icon: water-splash
    system:
      description: It slides under whoever has fallen, and bears them up.
      powers:
        - free: true
          when: { ask: "Is this the worst-off creature in the fight, on either side?" }
          within: 30
          most: 1
          uses: { max: 1, per: round }
          effects:
            - { kind: heal, formula: 1d6, raises: true }
  - name: Flask of Fair Water
    type: gear
    icon: water-flask
    system:
      description: It is always exactly half full.
      reward: true
      price: 200
      slots: 0.5
      powers:
        - when: { targetHas: [down] }
          within: 5
          most: 1
          uses: { max: 1 }
          effects:
            - { kind: heal, formula: 1d6 }
