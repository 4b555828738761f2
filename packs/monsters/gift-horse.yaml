name: Gift Horse
type: monster
icon: trojan-horse
color: "#4a6f78"
folder: Made Things
system:
  level: 9
  defense: 4
  size: huge
  morale: 9
  speed: 30
  immune: [poison, sleep, fear, disease, paralysis, drain, grapple, disarm, shove]
  drVersus: [{ type: piercing, dr: 2 }]
  tags: [construct]
  description: >-
    A wooden horse thirty feet high stands outside the gate, garlanded, with nobody about. The label is
    addressed to you.
  concept: >-
    The famous stratagem has gone feral, and there have been no soldiers in it for centuries, only the arms.
  powers: >-
    Most of any crowd cries Just What We Wanted, and it is harmless until it has been brought through a gate.
    Attack it outside and you fight your own neighbors; wait, and you fight it among the houses.
  tactics:
    motive: It breeds in burning cities.
    role: A siege that gets the defenders to do the hauling.
    goal: Be inside the walls at midnight, and foal.
    nerve: Left outside for three days with nobody admiring it, it trundles off, hurt.
    movement: On four squealing wheels, unstoppable downhill and helpless on steps.
  environment:
    kinds: [town, plains, ruin]
    text: >-
      A steep high street hung with bunting, with the harbor at the bottom. The tow ropes are still attached,
      and the gatehouse has a portcullis just its width.
  weaknesses:
    - kind: versatile
      text: While anyone is looking into its mouth, its glamour fails and it takes triple damage.
      clue: Its head is built absurdly high, and everyone keeps quoting a proverb at you.
      multiplier: 3
      circumstance: looked in the mouth
    - kind: soft
      text: It must go to whomever it is addressed, and the label can be rewritten.
      clue: Under your name are the half-scraped names of a dozen cities.
  endings: >-
    Write a gracious note declining it, signed by whoever rules the place. Those it takes through the hatch
    are let out at the next town, to spread the word.
  dungeon:
    kinds: [loot, illusions]
    text: >-
      Its foals wait outside strongrooms as rocking horses and chess pieces, hoping to be carried somewhere
      with a door.
  world:
    life: >-
      It grazes on roof beams the morning after, and sleeps in shipyards, passing for work in progress.
    origins:
      - The original was dedicated to a goddess, who took it at its word.
      - The men inside were never given the signal, and grew into the timber.
    lead: >-
      Every child in town woke to find a little wooden pony on the step, and the big one is a day's roll away.
  threats:
    kinds: [reputation, treasure]
    text: Whoever speaks against it is a spoilsport before midnight and a suspect afterward.
  surprises:
    - Climb thirty feet of horse in front of a hostile festival?
    - Readdress it to a city that you dislike?
    - Ride inside, among the arms, to get into the fortress?
  rewards: A bridled foal, left as a present, will open any household's door from within.
items:
  - name: Spears From the Hatches
    type: weapon
    icon: spears
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      count: 5
      properties: [natural]
      slots: 0
  - name: Roll Over Them
    type: weapon
    icon: cartwheel
    system:
      penetration: 12
      damageDie: 12
      flatDamage: 7
      damageType: bludgeoning
      properties: [natural]
      slots: 0
      routine: 2
      powers:
        - name: Under the Wheels
          on: hit
          save: { dc: 5, against: trip }
          effects:
            - { kind: condition, condition: prone }
  - name: Just What We Wanted
    type: ability
    icon: present
    system:
      description: Anyone seeing it for the first time saves, or argues for bringing it inside.
      powers:
        - free: true
          when: { ask: Are the targets seeing it for the first time? }
          save: { dc: 4, against: charm }
          effects:
            - { kind: condition, condition: charmed, until: minutes, count: 60 }
  - name: Bridled Foal
    type: gear
    icon: trojan-horse
    system:
      reward: true
      slots: 1
      price: 400
      description: Left as a present, it opens the household's door from within.
