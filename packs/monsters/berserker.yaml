name: Berserker
type: monster
icon: viking-head
color: "#8a6a2a"
folder: Folk
system:
  level: 2
  defense: 1
  size: medium
  morale: 12
  speed: 40
  tags: [human]
  resistsWell: [charm]
  immune: [fear]
  coins: { sp: 20 }
  description: >-
    A big, mild man in a bearskin, carefully folding his shirt. There are tooth marks all round the rim of
    his shield.
  concept: >-
    He has been in forty battles and present at none, and his friends tell him that he mostly holds the
    horses.
  powers: >-
    The first wound sends him Away, and what is left hits harder and gets up once after it is killed. Talk
    to the nice man for as long as you can, or hurt him and be ready to do it twice.
  tactics:
    motive: The jarl asked him to go and stand in front, and he likes to be useful.
    role: An apology, followed by an avalanche.
    goal: Get this over with before one of his funny turns.
    nerve: There is nobody there to lose it.
    movement: Straight at the nearest noise, through the furniture.
  environment:
    kinds: [mountain, forest, dungeon]
    text: >-
      A mead hall whose benches are bolted down and whose posts are padded with straw. His comrades wait in
      the rafters with a rain barrel.
  weaknesses:
    - kind: versatile
      text: >-
        A bucket of cold water, or his mother's name for him, brings him back for a round to ask what
        happened.
      clue: His friends all carry full pails, and there is no fire.
    - kind: implied
      text: While Away he can't tell one side from the other, and takes whoever is closest.
      clue: Nobody in his own band will stand within twenty feet of him.
  endings: >-
    Run him until he drops, and he wakes in an hour wanting milk. Show him what he has done, and he never
    lifts the axe again.
  dungeon:
    kinds: [faction, talks]
    text: >-
      He wanders ahead of his band, warning strangers that some maniac seems to be following him about.
  world:
    life: He keeps bees and eats porridge, and sleeps tied to the bed for his bad back.
    origins:
      - The bearskin isn't quite dead.
      - The jarl's cook puts something in his porridge.
    lead: >-
      A gentle stranger wants to hire you to find the brute who killed everyone at his wedding.
  threats:
    kinds: [gear, reputation]
    text: He bites through shields, and the survivors all swear that you provoked a lamb.
  surprises:
    - Tell him?
    - Wake him now, with your friend under his boot and his hands full?
    - Lead him, still roaring, into the next room's problem?
  rewards: Whoever keeps the secret has the gratitude of his whole band, and a seat on their ship.
items:
  - name: Bearded Axe
    type: weapon
    icon: battle-axe
    system:
      description: The teeth come in just behind it.
      penetration: 8
      damageDie: 8
      flatDamage: 5
      damageType: slashing
      powers:
        - name: Bite the Shield
          on: hit
          when: { hits: 2 }
          effects:
            - { kind: gear, action: break, what: shield }
  - name: Away
    type: ability
    icon: enrage
    system:
      description: His eyes go polite and empty.
      powers:
        - on: struck
          to: self
          uses: { max: 1, per: fight }
          effects:
            - { kind: bonus, key: system.bonuses.damage, amount: 2, until: fight }
        - name: Not Told Yet
          on: fall
          to: self
          effects:
            - { kind: heal, formula: 1d4, raises: true }
