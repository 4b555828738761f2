name: Mage
type: monster
icon: pointy-hat
color: "#8a6a2a"
folder: Folk
system:
  level: 4
  defense: 1
  size: medium
  morale: 7
  speed: 30
  tags: [human]
  resistsWell: [charm]
  coins: { gp: 60 }
  description: >-
    A thin man in a good robe, with one hand raised and two fingers crooked. That arm is noticeably more
    muscular than the other.
  concept: >-
    The mage has one spell left, and has lived very well for eleven years by being about to cast it.
  powers: >-
    Each round he says The First Syllable at somebody, who cowers. The Spell is real, and goes off if he
    falls, so call the bluff from a distance or find a way to let him keep it.
  tactics:
    motive: His book burned, and once the spell is gone he is a man of fifty with no trade.
    role: A siege weapon that does its work by being wheeled up.
    goal: Have you put down your valuables and back away.
    nerve: He would sooner run than spend it, and casts only when cornered.
    movement: Slowly and level, like someone carrying a full basin.
  environment:
    kinds: [town, dungeon, ruin]
    text: >-
      A rented tower with a twenty-foot circle chalked on every floor, and the good furniture outside it.
      There is a full stone bath to duck into.
  weaknesses:
    - kind: versatile
      text: >-
        Stand closer than twenty feet to something that he loves, himself included, and he dare not cast.
      clue: He keeps edging back to exactly the same distance, and moves the cat first.
    - kind: soft
      text: >-
        It takes a free hand and a clear throat, so a gag, a grapple or a pinch of pepper holds it in, even
        as he falls.
      clue: He lives in terror of colds.
  endings: >-
    Give him a spellbook, any spellbook, and he weeps and is your man. He lets the beaten go, since they
    tell people about the spell.
  dungeon:
    kinds: [faction, talks]
    text: >-
      Three tribes pay him not to cast it, and each believes that he is aiming at the other two.
  world:
    life: He dines free at any inn with a thatched roof, and sleeps with a sock in his mouth.
    origins:
      - His master went out for a moment, and told him to hold it.
      - He learned it for an examination that was postponed.
    lead: >-
      The town would like somebody to take its protector for a long walk before hay fever season.
  threats:
    kinds: [treasure, time]
    text: The toll goes up with each syllable.
  surprises:
    - Is it even a fireball, after all this time?
    - Take him alive, and travel with that?
    - He offers to be pointed at your enemy, for a salary.
  rewards: The one scorched page that he saved, and has never dared to read.
items:
  - name: Walking Staff
    type: weapon
    icon: wizard-staff
    system:
      penetration: 10
      damageDie: 4
      flatDamage: 3
      damageType: bludgeoning
  - name: The First Syllable
    type: ability
    icon: magic-palm
    system:
      description: The air goes tight, and he names a price.
      powers:
        - on: turnStart
          to: enemies
          within: 60
          most: 1
          save: { dc: 4, against: fear }
          effects:
            - { kind: condition, condition: frightened, until: rounds }
  - name: The Spell
    type: ability
    icon: fireball
    system:
      description: >-
        Eleven years have not made it smaller. It fills a circle of 20 feet, and there is only the one.
      powers:
        - when: { ask: "Is he cornered, with the spell still uncast?" }
          within: 120
          most: 6
          save: { dc: 4, against: blast }
          uses: { max: 1 }
          effects:
            - { kind: damage, formula: 4d6, type: fire, onSave: half }
        - name: It Slips Out
          on: fall
          when: { ask: "Is the spell still uncast, and his mouth free?" }
          to: everyone
          within: 20
          save: { dc: 4, against: blast }
          effects:
            - { kind: damage, formula: 4d6, type: fire, onSave: half }
  - name: Scorched Page
    type: gear
    icon: scroll-unfurled
    system:
      description: It turns out to be a lullaby, good for one reading.
      reward: true
      price: 200
      slots: 0
      powers:
        - within: 60
          most: 4
          save: { dc: 4, against: sleep }
          uses: { consumes: item }
          effects:
            - { kind: condition, condition: asleep }
