name: Giant Spider
type: monster
icon: hanging-spider
color: "#5f7a2f"
folder: Vermin
system:
  level: 3
  defense: 2
  size: large
  morale: 7
  speed: 40
  immune: [trip, disarm]
  resistsWell: [poison]
  tags: [vermin]
  description: >-
    A wrapped body hangs in the passage, waving you closer. Threads run up from its wrists into the dark.
  concept: The spider works its old meals as marionettes, and is getting rather good.
  powers: >-
    Its puppets beckon, plead and fence, and one in every three is still alive. Hack through them to reach the
    puppeteer, or cut each down gently while the Slow Venom counts off its rounds.
  tactics:
    motive: An egg sac is due to hatch, and will need a full larder.
    role: It stays overhead and lets the cast take the blows.
    goal: Bite everyone once, then wait.
    nerve: Losing a leg sends it into its funnel for a week.
    movement: >-
      Down a thread, bite, and up again, within a sword's reach only on the round after it strikes.
  environment:
    kinds: [forest, cave, dungeon]
    text: >-
      A ruined banquet hall with the guests strung up at table. The spokes of the web are dry and climbable;
      the rings are glue.
  weaknesses:
    - kind: versatile
      text: >-
        Nearly blind, it rushes to whichever strand is twitching, so a thrown boot puts it wherever you like.
      clue: The puppets bow and wave to a trapped bat.
    - kind: soft
      text: >-
        Cut or burn its dragline and it lands on its back, soft side up, taking double damage for a round.
      clue: It tests one thread twice over before every descent.
      multiplier: 2
      circumstance: fallen from its web
  endings: >-
    Daub yourselves with silk from the egg sac and it treats you as family. The bitten wake on strings, in a
    supporting role.
  dungeon:
    kinds: [illusions, blocksPath]
    text: >-
      Far down a corridor it stages a lit card game, or a lost child, to draw traffic off the safe route.
  world:
    life: >-
      It drinks one deer or two peddlers a month, and rests with a foot on each of eight alarm lines.
    origins:
      - It grew up in the rafters of a theater.
      - A weaver was cursed for making tapestries too lifelike.
    lead: >-
      A woodcutter's wife sees him wave from the treeline every evening, and he has been gone since May.
  threats:
    kinds: [gear, time]
    text: A blade that cuts it may stick in the web, and has to be twisted out.
  surprises:
    - Is the one lunging at you a corpse or a hostage?
    - With three rounds left awake, do you attack or run for the door?
    - Fire would clear the web in moments, along with everyone in it.
  rewards: A hundred feet of dragline, which takes no slot and will hold a horse.
items:
  - name: Fangs
    type: weapon
    icon: spider-face
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Slow Venom
    type: ability
    icon: poison-bottle
    system:
      description: >-
        Follows a bite. The poisoned slow for two rounds and drop on the third, which is time enough to choose
        where you will fall.
      powers:
        - on: hit
          when: { targetLacks: [poisoned, unconscious] }
          save: { dc: 4, against: poison }
          effects:
            - { kind: condition, condition: poisoned, until: fight }
        - name: Venom Creeps
          on: turnStart
          when: { targetHas: [poisoned] }
          to: enemies
          effects:
            - { kind: bonus, key: system.speed, amount: -5, stage: 1 }
            - { kind: bonus, key: system.speed, amount: -15, stage: 2 }
            - { kind: condition, condition: unconscious, stage: 3 }
            - { kind: cure, condition: poisoned, stage: 3 }
  - name: Snare Line
    type: ability
    icon: web-spit
    system:
      description: A sticky cord flicked 30 feet.
      powers:
        - within: 30
          most: 1
          save: { dc: 4, against: grapple }
          uses: { max: 3 }
          effects:
            - { kind: condition, condition: rooted, until: save }
  - name: Glue
    type: ability
    icon: sticky-boot
    system:
      description: There is always a strand between you and it.
      powers:
        - on: struck
          when: { range: melee, chance: 2 }
          save: { dc: 4, against: disarm }
          effects:
            - { kind: gear, action: drop, what: weapon }
  - name: Dragline
    type: gear
    icon: rope-coil
    system:
      reward: true
      slots: 0
      price: 80
      description: A hundred feet of it, strong enough for a horse.
