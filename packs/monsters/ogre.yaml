name: Ogre
type: monster
icon: ogre
color: "#8a4a29"
folder: Giants
system:
  level: 4
  defense: 3
  size: large
  morale: 10
  speed: 30
  resistsWell: [shove, grapple]
  tags: [giant]
  coins: { gp: 45 }
  description: >-
    Nine feet of belly and forearm in an apron made from a tent. The sack on its shoulder is arguing with
    itself.
  concept: An ogre is a gourmet with one recipe, who needs you alive until the onions are done.
  powers: >-
    It would sooner put you Into the Sack than bruise you. Once the sack is occupied it serves as a shield,
    and any attack that misses the ogre deals 1 damage to whoever is inside.
  tactics:
    motive: Guests are coming and there is nothing in the house.
    role: A kidnapper that wades through the armored ones to reach the plump one.
    goal: Fill the sack and get home before the pot boils dry.
    nerve: Pain barely registers, but it runs howling at the smell of its dinner burning.
    movement: Straight ahead, through furniture, stooping and turning sideways at each door.
  environment:
    kinds: [cave, dungeon, swamp]
    text: >-
      A kitchen built to its own scale, with a table to fight beneath, meat hooks to swing from, and a
      cauldron that tips over a ten-foot spread of floor.
  weaknesses:
    - kind: versatile
      text: >-
        It believes any cooking advice that is given with confidence, and will stop to fetch the missing herb.
      clue: It asks its captives, anxiously, whether they think they would go with turnip.
    - kind: soft
      text: >-
        Its left foot takes double damage from anyone low enough to reach it, whether prone, under the table
        or just out of the sack.
      clue: One foot is bundled in a whole fleece, and it steers that foot wide of the furniture.
      multiplier: 2
      circumstance: on its gouty foot
  endings: >-
    Losers hang in the larder for two days, being fattened, within reach of each other's knots. Teach it a
    second recipe and it may give up people.
  dungeon:
    kinds: [talks, loot]
    text: >-
      It goes door to door borrowing salt from the other monsters, and collects any body or baggage left lying
      for an hour.
  world:
    life: It eats stew, and sleeps curled round the pot for the warmth.
    origins:
      - Any innkeeper who eats a guest starts growing that night.
      - It is a giant's runt, raised in the scullery on scrapings.
    lead: >-
      Someone very large has been leaving gold teeth at the spice merchant's back door, with a shopping list.
  threats:
    kinds: [time, gear]
    text: >-
      A bagged friend is an hour from the pot, and their armor is thrown down the well as peel.
  surprises:
    - Shoot at it with your friend in the sack?
    - Get bagged on purpose, to be carried past the guards?
    - The other captive in the larder is the man you were hired to kill.
  rewards: >-
    The stockpot has simmered for sixty years; a bowl heals 1d6, if you can put the ingredients out of your
    mind.
items:
  - name: Gatepost
    type: weapon
    icon: wood-club
    system:
      penetration: 10
      damageDie: 10
      flatDamage: 6
      damageType: bludgeoning
  - name: Into the Sack
    type: ability
    icon: swap-bag
    system:
      description: >-
        In place of attacking, it bags someone within reach. The sack holds two, and a dagger cuts a way out
        in one action.
      powers:
        - when: { ask: "Is there room in the sack, and a hand free to hold it open?" }
          within: 10
          most: 1
          save: { dc: 4, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
  - name: Peel
    type: ability
    icon: breastplate
    system:
      description: Nobody wants to bite on a buckle.
      powers:
        - when: { targetHas: [grappled], ask: Has it got the target home to the kitchen? }
          within: 10
          most: 1
          effects:
            - { kind: gear, action: take, what: armor }
  - name: Bowl of Stock
    type: gear
    icon: cooking-pot
    system:
      reward: true
      slots: 0
      price: 10
      description: Sixty years in the making, and best not thought about.
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: heal, formula: 1d6 }
