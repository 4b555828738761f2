name: Yellow Mold
type: monster
icon: mushrooms-cluster
color: "#2f7a58"
folder: Growths
system:
  level: 2
  defense: 1
  size: medium
  morale: 12
  speed: 0
  tags: [plant, fungus]
  immune: [trip, shove, grapple, disarm, poison, sleep, fear, charm, blindness, paralysis]
  defenses:
    - { multiplier: 0.5, tags: [slashing, piercing, bludgeoning] }
  coins: { gp: 100 }
  description: >-
    A heap of gold coins, with a soft bloom on them like a peach. The ones at the edge are small, and not
    quite finished.
  concept: >-
    The mold grows on gold in the shape of more gold, at ten percent a month, and its owners think that they
    are good with money.
  powers: >-
    Any blow raises a Dividend of spores, and those nearby grow fond of the heap and won't see it harmed.
    There are a hundred real coins at the bottom, to be picked out gently or melted with the rest.
  tactics:
    motive: It needs to be spent, in order to spread.
    role: A hazard with shareholders.
    goal: Get a few coins into every purse in the room.
    nerve: It takes the long view.
    movement: From hand to hand, in small change.
  environment:
    kinds: [dungeon, crypt, town]
    text: >-
      A strongroom with no draft and a door that swings shut. The owner is still at his desk, yellow and
      smiling, and there is a fire bucket behind him.
  weaknesses:
    - kind: versatile
      text: Wetted, it can't puff, and a wet cloth over the face does nearly as well.
      clue: The coins under the leak in the roof have been stolen, and no others.
    - kind: soft
      text: Fire deals double damage.
      clue: The owner did his accounts in the dark, with a box of new candles beside him.
      multiplier: 2
      tags: [fire]
  endings: >-
    Shut the door and leave it to accumulate. Those who breathe enough of it sit down to count, and in time
    are added to the principal.
  dungeon:
    kinds: [loot, curse]
    text: >-
      One coin in ten on this level is soft, and so in a month is any hoard that you put it with.
  world:
    life: It lives on the grease from fingers, and does best in a locked box.
    origins:
      - An alchemist succeeded, in a way.
      - It is what a dragon gets between the toes.
    lead: The new bank pays wonderful interest, and all the clerks have the same cough.
  threats:
    kinds: [treasure, scores]
    text: It gets into your savings and your chest.
  surprises:
    - Spend it quickly, in a town that you don't care for?
    - Bite the coin to see if it is good?
    - The orphanage's whole endowment is this, and they are so pleased.
  rewards: The hundred true coins, and one false one in a sealed snuffbox.
items:
  - name: Puff
    type: weapon
    icon: dust-cloud
    system:
      description: A coin slides off the heap and bursts on your boot, and your own purse begins to fur.
      penetration: 8
      damageDie: 4
      flatDamage: 3
      damageType: poison
      properties: [natural]
      slots: 0
      powers:
        - name: Bad Money
          on: hit
          effects:
            - { kind: coins, formula: 2d6 }
  - name: Dividend
    type: ability
    icon: pollen-dust
    system:
      description: Everyone present gets a share.
      powers:
        - on: struck
          to: enemies
          within: 10
          save: { dc: 3, against: disease }
          uses: { max: 1, per: round }
          effects:
            - { kind: damage, formula: 1d6, type: poison }
            - { kind: drain, what: con, formula: "1" }
            - { kind: condition, condition: diseased }
  - name: Sound Investment
    type: ability
    icon: two-coins
    system:
      description: It seems a pity to touch the capital.
      powers:
        - on: turnStart
          to: enemies
          within: 10
          most: 1
          save: { dc: 3, against: charm }
          effects:
            - { kind: condition, condition: charmed, until: save }
  - name: Seed Capital
    type: gear
    icon: two-coins
    system:
      description: Left in an enemy's treasury, it will have the lot in a year.
      reward: true
      price: 20
      slots: 0
