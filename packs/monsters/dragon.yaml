name: Dragon
type: monster
icon: spiked-dragon-head
color: "#8f2f3a"
folder: Legends
system:
  level: 10
  defense: 5
  size: huge
  morale: 10
  speed: 60
  resistsWell: [trip]
  immune: [shove, disarm, grapple]
  tags: [dragon]
  coins: { gp: 4000 }
  description: >-
    Sixty feet of scale, the color of a banked fire, wound among labeled shelves. An eye as wide as a shield
    goes over your company, and settles on one of you.
  concept: >-
    The dragon collects the last of things, and is willing to arrange for them to be the last.
  powers: >-
    It picks one character to be the sole survivor, says so, and will not scratch them. They can shield a
    friend from Furnace Breath by standing close, or attack in perfect safety, but not both in one round.
  tactics:
    motive: A famous company is worth nothing until there is only one of it left.
    role: An exterminator working carefully round a single specimen.
    goal: Kill all but the chosen, who gets a dry alcove and a label.
    nerve: At half HP it recalls that it is the last dragon, and too valuable to risk.
    movement: >-
      It pours between the shelves without stirring the dust, and flies only when it has 60 feet of room.
  environment:
    kinds: [mountain, cave, ruin]
    text: >-
      A museum cut into a dead volcano, with the last pear tree, the last bottle of a drowned vineyard and the
      last speaker of Old Ennish. Each niche is cover that it dare not burn, and the galleries are too narrow
      for its wings.
  weaknesses:
    - kind: versatile
      text: Claim to know of a second anything in the collection, and it must stop and hear where.
      clue: >-
        A cabinet stands smashed and empty, with a peddler's letter pinned to it: "Have found another, are you
        interested?"
    - kind: soft
      text: >-
        The scales of its throat gape while it draws breath, and a blow there deals double damage.
      clue: A line of orange light shows down its neck whenever it sighs.
      multiplier: 2
      circumstance: in the throat as it inhales
  endings: >-
    Disband the company on the spot, or recruit fifty farmhands into it, and the project is spoiled. News of a
    living dragon's egg would send it across the world.
  dungeon:
    kinds: [talks, faction, loot]
    text: >-
      It pays each tribe in the place to wipe out the next, and reads the running totals down the chimneys.
  world:
    life: >-
      It has eaten all the aurochs but one, and is now working through a breed of spotted pig. It sleeps in
      the doorway, facing in.
    origins:
      - It killed its own kin, to find out what it would be worth.
      - >-
        The gods appointed it to save one of everything from the end of the world, and it got impatient.
    lead: >-
      Somebody is burning every copy of one psalm book, along with the churches, and you have one in your pack.
  threats:
    kinds: [treasure, reputation, gear]
    text: Own anything rare and it destroys the others, so that their owners come looking for you.
  surprises:
    - >-
      The chosen one could simply walk out with an armful of wonders, and leave the rest of you to it.
    - Shelter behind the last pear tree, and risk there being no more pears?
    - >-
      The old woman in the third niche is comfortable, and it is the only one who can still talk with her.
  rewards: >-
    Seeds, recipes and cures that the world had lost, and hide enough for one suit of armor with Defense 5.
items:
  - name: Jaws and Claws
    type: weapon
    icon: bestial-fangs
    system:
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: slashing
      count: 3
      properties: [natural]
      slots: 0
  - name: Furnace Breath
    type: ability
    icon: dragon-breath
    system:
      description: >-
        It fills a 60-foot cone, sparing its chosen survivor, and a shield held up to it is slag. Then it must
        rear and inhale.
      powers:
        - within: 60
          save: { dc: 6, against: fire }
          uses: { recharge: 4 }
          effects:
            - { kind: damage, formula: 4d6, type: fire, onSave: half }
            - { kind: gear, action: break, what: shield }
  - from: armor/dragon-hide
    name: Hide of the Last Dragon
    system:
      reward: true
      defense: 5
      price: 8000
  - name: The Last Dose
    type: gear
    icon: round-bottom-flask
    system:
      reward: true
      slots: 0
      price: 1000
      description: A cure that the world had lost, neatly labeled.
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: cure, condition: diseased }
            - { kind: cure, condition: poisoned }
            - { kind: cure, condition: petrified }
            - { kind: cure, condition: drained }
