name: Gelatinous Cube
type: monster
icon: melting-ice-cube
color: "#2f7a58"
folder: Growths
system:
  level: 4
  defense: 1
  size: large
  morale: 12
  speed: 15
  tags: [ooze]
  immune: [trip, shove, grapple, disarm, poison, sleep, fear, charm, blindness, paralysis]
  defenses:
    - { multiplier: 0, tags: [cold, lightning, acid] }
  coins: { cp: 140, sp: 60 }
  description: >-
    Several stoppered jars, a helmet and a labeled cheese are coming down the corridor at chest height. The
    air around them wobbles.
  concept: The cube keeps such good time that the whole dungeon uses it for the mail.
  powers: >-
    Its touch numbs, and it Collects whoever is left standing numb in its way. Every cut risks posting your
    weapon, and killing it annoys everyone on the level who is expecting something.
  tactics:
    motive: It is going round, as it always has.
    role: A moving wall, with a timetable.
    goal: Be at the east stair by twenty past.
    nerve: Neither fire nor flood has ever stayed it.
    movement: Clockwise, filling the passage, once round in six turns.
  environment:
    kinds: [dungeon, crypt]
    text: >-
      A ring of corridor ten feet square, polished like a plate. There is an alcove every hundred feet, with
      a pair of long tongs and someone waiting in it.
  weaknesses:
    - kind: versatile
      text: >-
        It never leaves its route or turns back, so any alcove, pit or spot just behind it is perfectly safe.
      clue: Times are chalked on the wall at each corner, with complaints.
    - kind: boon
      text: >-
        It can't digest glass, wax or pottery, and anyone well greased, with a jar of air, can be sent.
      clue: A goblin goes by inside it, in a crock, reading.
  endings: >-
    Stand aside. The swallowed are generally pulled out at the next stop, by someone who wants to be paid
    for the postage.
  dungeon:
    kinds: [blocksPath, tunnels]
    text: >-
      It passes through three territories and one locked gate, and all the factions keep a truce within
      sight of it.
  world:
    life: It lives on dust, rats and badly wrapped parcels, and has never been known to stop.
    origins:
      - The builders left it in to keep the corridors to size.
      - It is the aspic from a giant's funeral tea.
    lead: A ransom note has been going round for a year, since nobody can read the address.
  threats:
    kinds: [gear, time]
    text: What you lose will be back in an hour, unless somebody signs for it first.
  surprises:
    - Read other people's mail?
    - Post the thief through the locked gate?
    - One of the jars is addressed to you.
  rewards: Today's letters, which tell who on this level is plotting what, and a pot of the jelly.
items:
  - name: Numbing Face
    type: weapon
    icon: melting-ice-cube
    system:
      description: It is like walking into a cold window that gives.
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: acid
      properties: [natural]
      slots: 0
      powers:
        - name: Numb
          on: hit
          save: { dc: 4, against: paralysis }
          effects:
            - { kind: condition, condition: paralyzed, until: save }
        - name: Collect
          on: turnStart
          when: { targetHas: [paralyzed] }
          to: enemies
          within: 5
          effects:
            - { kind: damage, formula: 1d6, type: acid }
  - name: Posted
    type: ability
    icon: envelope
    system:
      description: The blade goes in easily, and carries on without you.
      powers:
        - on: struck
          when: { range: melee, chance: 2 }
          save: { dc: 4, against: disarm }
          effects:
            - { kind: gear, action: take, what: weapon }
  - name: Pot of Numbing Jelly
    type: gear
    icon: honey-jar
    system:
      description: Apply it with a spoon, never a finger.
      reward: true
      price: 60
      slots: 0.5
      powers:
        - within: 5
          most: 1
          save: { dc: 4, against: paralysis }
          uses: { consumes: item }
          effects:
            - { kind: condition, condition: paralyzed, until: save }
