name: Bandit
type: monster
icon: bandit
color: "#8a6a2a"
folder: Folk
system:
  level: 1
  defense: 2
  size: medium
  morale: 8
  speed: 30
  tags: [humanoid, human]
  coins: { sp: 7, cp: 12 }
  description: >-
    A sunburnt figure with a flour sack for a mask and a farm tool ground to an edge. The boots are far too
    good.
  concept: >-
    Last year's ruined farmers, robbing the road with great politeness because they still hope to go home.
  powers: >-
    The spokesman claims twenty archers in the trees, and 1d4 − 1 of them are real. Paying costs a tenth of
    your coin and gets you a receipt; calling the bluff gets you lime in the eyes.
  tactics:
    motive: They owe the landlord 400 gold by harvest.
    role: One talks while the others drift round to your mule.
    goal: Cut the pack straps and be gone with nobody dead, since murder is a hanging matter.
    nerve: They scatter at the first death on either side, unless it was somebody's brother.
    movement: Along ditches and through gaps in hedges that they laid themselves.
  environment:
    kinds: [forest, plains, town]
    text: >-
      A sunken lane with a hay cart across it. The banks are head-high, and the cart will roll downhill at
      whoever is below when the chock is kicked out.
  weaknesses:
    - kind: versatile
      text: >-
        Unmask one or call one by name, and that bandit must check morale, being now a person with an address.
      clue: They keep starting to say each other's names and turning it into a cough.
  endings: >-
    Hire them at a silver a day, or buy up their debt. Those they beat are left tied to a milestone, in the
    shade.
  dungeon:
    kinds: [faction, loot]
    text: They camp at the entrance, let delvers in free, and tax them coming out wounded.
  world:
    life: >-
      Their mothers leave pies on a certain stump, and most of the gang sleep at home on washing day.
    origins:
      - The common was fenced for the baron's sheep.
      - They were levied for a war that ended before they found it, and never paid.
    lead: The receipts are written on the backs of pages from the sheriff's own ledger.
  threats:
    kinds: [treasure, reputation]
    text: Kill one, and the innkeeper who serves you tonight is his aunt.
  surprises:
    - Pay the tenth, or bet that the bows in the trees are broom handles?
    - The prisoner is fifteen, and the bounty is the same either way.
    - They offer you a third share in the tax wagon, due at noon.
  rewards: Their receipt is honored by every gang on the road for a month.
items:
  - name: Hedging Bill
    type: weapon
    icon: machete
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: slashing
  - name: Faceful of Lime
    type: ability
    icon: powder
    system:
      description: A pocketful of farm lime, flung by someone who seemed to be reaching for a purse.
      powers:
        - when: { ask: Has the target called their bluff? }
          within: 10
          most: 1
          save: { dc: 4, against: blindness }
          uses: { max: 1 }
          effects:
            - { kind: condition, condition: blind, until: save }
  - name: Cut the Purse
    type: ability
    icon: swap-bag
    system:
      description: One of them has drifted round behind you while the spokesman talks.
      powers:
        - when: { ask: Is the target busy with the spokesman? }
          within: 5
          most: 1
          save: { dc: 4 }
          effects:
            - { kind: coins, formula: 2d6 }
  - name: Robber's Receipt
    type: gear
    icon: treasure-map
    system:
      reward: true
      slots: 0
      price: 10
      description: Every gang on the road honors it for a month.
