name: Hobgoblin
type: monster
icon: goblin
color: "#8a6a2a"
folder: Folk
system:
  level: 1
  defense: 3
  size: medium
  morale: 9
  speed: 30
  tags: [humanoid, goblinoid]
  resistsWell: [fear]
  coins: { sp: 15 }
  description: >-
    Rust-colored soldiers in matching lacquer, dressed by the right. One has a writing desk on his chest,
    and is blotting something.
  concept: >-
    Hobgoblins write the report before the battle, and will go to any lengths to make it accurate.
  powers: >-
    The clerk reads out each round before it happens, and those who hear their part strike harder. You know
    exactly what they will do, and must choose between using that and keeping to the script, in which most
    of you escape.
  tactics:
    motive: The dispatch left for headquarters this morning.
    role: A shield wall with a narrator.
    goal: Two of you slain, one captured and the rest put to flight, for the loss of Private Ukk.
    nerve: Iron, until events can no longer be reconciled with the text.
    movement: In step, to marks chalked on the floor beforehand.
  environment:
    kinds: [dungeon, mountain, ruin]
    text: >-
      A hall prepared for the engagement, with numbered positions and the graves already dug. A balcony is
      due to collapse in round three, and is held up by one prop.
  weaknesses:
    - kind: versatile
      text: >-
        Do something that can't be made to fit, such as killing the wrong private or surrendering early, and
        they lose a round to amendments.
      clue: A sergeant hisses that you are supposed to be five, and offers to lend you somebody.
    - kind: soft
      text: Whatever is written in the clerk's copy is an order, in anybody's ink.
      clue: One of them is fighting with a ladle, because of a slip of the pen.
  endings: >-
    Lie down when your name is read, and you are dead for all official purposes and may go. They can't
    attack the officially dead again.
  dungeon:
    kinds: [faction, watches]
    text: They post tomorrow's victories on the doors, and the other tribes arrange to be out.
  world:
    life: They eat what the ration return says that they ate, and sleep by numbers.
    origins:
      - Their first emperor beheaded bearers of bad news, and the army adapted.
      - They had an oracle once, and when it died they kept up the paperwork.
    lead: The fall of your home town has been gazetted for the ninth of next month.
  threats:
    kinds: [reputation]
    text: Their version is the one that gets into the histories.
  surprises:
    - Private Ukk would very much like a word with you.
    - Be dead on paper, with all that means for your debts and your inheritance?
    - Forge a page, and have them storm somewhere else?
  rewards: Next month's dispatches, and a blank page with the seal already on it.
items:
  - name: Regulation Spear
    type: weapon
    icon: barbed-spear
    system:
      description: The enemy was then thrown back in disorder.
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      powers:
        - name: Thrown Back
          on: hit
          when: { hits: 2 }
          save: { dc: 3, against: shove }
          effects:
            - { kind: move, feet: 5, direction: away }
            - { kind: condition, condition: prone }
  - name: As Written
    type: ability
    icon: scroll-quill
    system:
      description: It steadies a soldier to hear that he fought well.
      powers:
        - free: true
          when: { ask: "Is this the clerk, and is the battle still going as written?" }
          to: allies
          within: 60
          uses: { max: 1, per: round }
          effects:
            - { kind: bonus, key: system.bonuses.damage, amount: 1, until: rounds }
  - name: Sealed Blank Page
    type: gear
    icon: wax-seal
    system:
      description: Any hobgoblin company will make one sentence written here come true, or die trying.
      reward: true
      price: 75
      slots: 0
