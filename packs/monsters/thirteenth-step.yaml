name: Thirteenth Step
type: monster
icon: 3d-stairs
color: "#6f458a"
folder: Oddities
system:
  level: 4
  defense: 4
  size: large
  morale: 8
  speed: 10
  immune: [trip, shove, disarm, blindness, petrification]
  armor: { coverage: 10, dr: 5 }
  tags: [monstrosity]
  description: A stair of worn gray stone. You could swear that it was shorter on the way down.
  concept: That lurch in the dark, when there is one more stair than you expected, is an animal.
  powers: >-
    Once a round it can be any step in the flight, and deals One More Than You Thought to whoever moves
    fastest. Going on hands and knees is safe, but counts as prone for whatever is chasing you.
  tactics:
    motive: It eats what breaks at the bottom.
    role: An accomplice to every other monster's pursuit.
    goal: Wait until you come back laden and in a hurry.
    nerve: Once marked so that it can be told from the others, it wants only to get away.
    movement: >-
      It shuffles through the flight like a card through a deck, and crosses landings by night as a doorstep.
  environment:
    kinds: [dungeon, ruin, town]
    text: >-
      A tower stair with no rail, winding round a 50-foot well. A bell rope hangs down the middle, just within
      a leap.
  weaknesses:
    - kind: versatile
      text: >-
        Chalk a number on every step and it has nowhere to be, so it is squeezed out onto the landing.
      clue: >-
        A former tenant has numbered the stairs as far as nine, and the 9 ends in a long downward streak.
    - kind: soft
      text: >-
        Levered over with a bar or a spear, it is as soft as an oyster beneath and takes double damage.
      clue: One tread is slightly warm, and has no dust in its corners.
      multiplier: 2
      circumstance: pried up
  endings: >-
    It can be kept sweet with an egg rolled down each morning. It never finishes anyone off, being content to
    wait.
  dungeon:
    kinds: [blocksPath, tunnels]
    text: When several gather, a staircase gets long enough to come out on the wrong level.
  world:
    life: >-
      After dark it flows down to lick the bottom landing, and its young are the loose cobbles in the street.
    origins:
      - It is a kind of limpet that found its niche.
      - Masons leave one step out of every tower, for luck, and something was bound to move in.
    lead: >-
      Three heirs in a row have fallen down the same twelve stairs, and the fourth has been buying eggs.
  threats:
    kinds: [gear, noise]
    text: >-
      Every tumble breaks something in the pack, and ends with a helmet bouncing down for a very long time.
  surprises:
    - Crawl, with the ghouls behind you?
    - Let the chest go down by itself?
    - The extra step is the only way to reach a door halfway up the wall.
  rewards: >-
    Carried in a sack and set down anywhere, it provides one step more than there was, even in midair.
items:
  - name: Tread and Riser
    type: weapon
    icon: mantrap
    system:
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: bludgeoning
      properties: [natural]
      slots: 0
      powers:
        - name: Barked Shin
          on: hit
          save: { dc: 4, against: trap }
          effects:
            - { kind: bonus, key: system.speed, amount: -10 }
  - name: One More Than You Thought
    type: ability
    icon: falling
    system:
      description: It adds or removes itself under someone's foot, and they go down the rest of the flight.
      powers:
        - free: true
          when: { ask: "Is the target the fastest one on the stairs, and upright?" }
          within: 60
          most: 1
          save: { dc: 5, against: trip }
          uses: { max: 1, per: round }
          effects:
            - { kind: damage, formula: 1d6, type: bludgeoning }
            - { kind: condition, condition: prone }
            - { kind: gear, action: break, what: item }
  - name: Step in a Sack
    type: gear
    icon: stairs
    system:
      reward: true
      slots: 3
      price: 200
      description: Set down anywhere, even in midair, it is one step more than there was.
