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
  description: >-
    The heap of gold breathes. An eye as wide as a shield opens in it, and goes over your belongings one
    at a time, pricing them.
  concept: >-
    A dragon knows the story of every coin it owns, and would rather lose an eye than a piece of the collection.
  powers: >-
    Before it breathes it rears for a round, dragging every flame in the room toward its mouth. That is
    your one round to get behind stone, or to run underneath.
  tactics:
    motive: You are carrying the coin that would complete a set.
    role: >-
      A tyrant who opens with conversation, goes on to claws, and burns only what it has decided not to
      keep.
    goal: Add your best possession to the hoard, with its history taken down from your own lips.
    nerve: >-
      At half HP it offers terms, keeps them to the letter, and begins planning for your grandchildren.
    movement: It pours round pillars like a cat, and takes wing only where it has 60 feet of room.
  environment:
    kinds: [mountain, cave, ruin]
    text: >-
      A mint with its dome fallen in. Dunes of coin slide underfoot, the quenching cistern is deep enough
      to dive in, and the great press still works.
  weaknesses:
    - kind: versatile
      text: >-
        It will not breathe toward its treasure, so anyone hugging something irreplaceable faces only the
        claws.
      clue: Every wall is scorched to glass, except for a neat margin round each tapestry.
    - kind: soft
      text: >-
        The scales of its throat gape while it draws breath, and a blow there deals double damage.
      clue: A line of orange light shows down its neck whenever it sighs.
      multiplier: 2
      circumstance: in the throat as it inhales
  endings: >-
    Prove one prized piece a forgery and it sinks into a year's despair. Beaten parties are kept on as
    cataloguers.
  dungeon:
    kinds: [talks, faction, loot]
    text: >-
      Its voice comes down the flues into every room, making offers, and half the residents are its buyers.
  world:
    life: >-
      It takes twelve cattle at each new moon, and sleeps on the gold in order to feel whether any is
      missing.
    origins:
      - Any sufficiently large fortune hatches.
      - It was a queen who found a way to take it with her.
    lead: >-
      An agent in town is paying 500 gold for a particular bent penny, which you got in change yesterday.
  threats:
    kinds: [treasure, reputation, gear]
    text: It can smell its coins for a hundred miles, and burns each town where you spend one.
  surprises:
    - Dive for the cistern, or run in under the throat?
    - Hold the masterpiece hostage, knowing that you may have to smash it?
    - Sell it the family sword and walk out rich?
  rewards: >-
    Its catalogue names the rightful owner of every treasure lost in six centuries, and its hide will
    make one suit of Defense 5.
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
        It rears and inhales for a round, then fills a 60-foot cone. Treasure in the cone melts to slag.
      formula: 4d6
      damageType: fire
      save: { dc: 6, against: fire, damage: half }
      uses: { max: 3 }
