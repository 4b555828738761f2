name: Orc
type: monster
icon: orc-head
color: "#8a6a2a"
folder: Folk
system:
  level: 2
  defense: 3
  size: medium
  morale: 8
  speed: 30
  tags: [humanoid]
  coins: { gp: 4 }
  description: >-
    A tusked soldier in well-oiled mail, its arms scarred with rows of small, even strokes. Some have been
    crossed out.
  concept: >-
    Orcs keep every injury ever done to them in an account cut on their arms, and have come to collect the
    exact amount.
  powers: >-
    Each one Calls the Debt on a single character and attacks nobody else. That character can duel it alone,
    pay in gold or blood, or let friends help and be added to the account.
  tactics:
    motive: Someone who looked like you burned a granary in their grandmother's day.
    role: Heavy infantry that pairs off against the party, one creditor each.
    goal: Inflict precisely the harm owed, such as two fingers and a horse, and get it witnessed.
    nerve: They withdraw in step once the books balance, even when winning.
    movement: A steady walk behind locked shields, saving the run for debtors who flee.
  environment:
    kinds: [dungeon, mountain, plains]
    text: >-
      A toll fort with a chalk dueling ring in the yard. Spearmen line the gallery above, on props that one
      good axe blow would bring down.
  weaknesses:
    - kind: versatile
      text: >-
        An orc can't strike someone it owes, so any favor forced on it, even a caught fall or an accepted
        drink, buys a truce.
      clue: One goes thirsty rather than touch a waterskin that a prisoner holds out.
  endings: >-
    Produce a counterclaim and the battle adjourns for three days of arbitration. The defeated work off their
    balance at the bellows.
  dungeon:
    kinds: [faction, lockAndKey]
    text: >-
      They hold the main stair and its key, and sell passage on credit at terms that outlive the borrower.
  world:
    life: >-
      Barley, goat and black tea sustain them, in barracks where the bunks are ranked by solvency.
    origins:
      - A wizard bred them as soldiers and died owing forty years' wages.
      - They were the bailiffs of a god who has since gone bankrupt.
    lead: >-
      An old orc with one stroke left uncrossed will pay anything to find a woman named Oda, whom he owes.
  threats:
    kinds: [reputation, treasure]
    text: >-
      A slain orc's claims pass to its heirs with interest, and are posted on the door of your inn.
  surprises:
    - Take the duel, while your friends stand and watch?
    - Give up a finger now to end a war?
    - Save a drowning enemy, purely to have it in your debt?
  rewards: A notched tally stick, good for one favor from any orc alive.
items:
  - name: Tally Cleaver
    type: weapon
    icon: meat-cleaver
    system:
      penetration: 8
      damageDie: 8
      flatDamage: 5
      damageType: slashing
  - name: Call the Debt
    type: ability
    icon: shouting
    system:
      description: >-
        It recites what the target's people did to its own, with dates. Anyone who steps out to answer in
        single combat needs no save.
      powers:
        - when: { ask: Has the target declined to answer in single combat? }
          within: 30
          most: 1
          save: { dc: 4, against: fear }
          uses: { max: 1 }
          effects:
            - { kind: condition, condition: frightened, until: save }
  - name: Notched Tally Stick
    type: gear
    icon: wood-stick
    system:
      reward: true
      slots: 0
      price: 25
      description: Any orc alive will redeem it for one favor.
