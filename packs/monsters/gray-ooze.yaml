name: Gray Ooze
type: monster
icon: slime
color: "#2f7a58"
folder: Growths
system:
  level: 3
  defense: 1
  size: medium
  morale: 12
  speed: 10
  immune: [trip, shove, grapple, disarm, poison, sleep, fear, blindness, paralysis]
  drVersus: [{ type: bludgeoning, dr: 2 }]
  tags: [ooze]
  defenses: [{ multiplier: 0, tags: [acid] }, { multiplier: 0.5, tags: [piercing] }]
  description: >-
    A stretch of wet flagstone is trickling uphill. Behind it lie a mouse, a fern and half a loaf, all
    apparently made of iron.
  concept: A puddle that dissolves the metal from one thing and lays it down on the next.
  powers: >-
    It is nearly harmless while empty. Each blade that it Strips gives it enough to Plate one person, so every
    sword swung at it comes back as somebody's fetters.
  tactics:
    motive: Metal gives it indigestion, and it needs something to wipe it off on.
    role: Creeping terrain that turns the front rank's gear against the rear.
    goal: Coat something warm, and eat it at leisure through a small hole.
    nerve: No part of it could have second thoughts.
    movement: A hand's breadth at a time, from the best-armored person toward the least.
  environment:
    kinds: [dungeon, cave]
    text: >-
      A flooded counting house, where any ripple might be it. The stools are wooden and can be walked on like
      stilts, and the portcullis hangs by a half-eaten chain.
  weaknesses:
    - kind: versatile
      text: >-
        It can hold only one metal at a time, and a handful of coppers or a lead sinker leaves it plating you
        in foil.
      clue: >-
        Among the iron vermin is one pewter frog, burst open from inside, next to the handle of a tankard.
    - kind: soft
      text: Ash, lime or salt curdles it into something that can be broken, for double damage.
      clue: Its polished track swerves round an old campfire.
      multiplier: 2
      tags: [salt, cold]
      circumstance: limed or salted
    - kind: boon
      text: Feed it 50 silver coins and offer it a club, and the club comes out with the silver tag.
      clue: A broom in the corner is worth more than the building.
  endings: >-
    Give it an anvil and a dead pig, and it is busy until spring. The fully plated can breathe for about an
    hour, and ring when struck.
  dungeon:
    kinds: [lockAndKey, loot]
    text: >-
      It takes the lock off one door and welds the next one shut with it, and half the gold lying about is
      gilded gravel.
  world:
    life: It sips the insides out of its statuettes, and pools in the lowest drain.
    origins:
      - A coiner bred it to save on labor.
      - This is how ore gets into rock, and it has strayed from its work.
    lead: >-
      A dealer is selling wonderfully lifelike bronzes of cats, and has just taken an order for a cherub.
  threats:
    kinds: [gear, treasure]
    text: A double hit can eat the rivets out of armor, and a purse goes in the same gulp.
  surprises:
    - Reach in barehanded after the heirloom blade?
    - Pour in your wages so that it traps your friend in soft gold instead of steel?
    - The iron knight by the door is tapping.
  rewards: >-
    A pint in a glass jar will move any one lock, bar or inscription plate onto something else.
items:
  - name: Wet Slap
    type: weapon
    icon: dripping-goo
    system:
      penetration: 8
      damageDie: 8
      flatDamage: 5
      damageType: acid
      properties: [natural]
      slots: 0
      powers:
        - name: Gulp
          on: hit
          when: { hits: 2 }
          save: { dc: 3 }
          effects:
            - { kind: gear, action: break, what: armor }
            - { kind: coins, formula: 3d6 }
  - name: Strip
    type: ability
    icon: acid
    system:
      description: Rolled by whoever hits it with metal. What comes back out is a handle.
      powers:
        - on: struck
          when: { range: melee, with: [slashing, piercing] }
          save: { dc: 4 }
          effects:
            - { kind: gear, action: break, what: weapon }
        - on: struck
          when: { range: melee, with: [bludgeoning], ask: Is the weapon metal? }
          save: { dc: 4 }
          effects:
            - { kind: gear, action: break, what: weapon }
  - name: Plate
    type: ability
    icon: metal-boot
    system:
      description: >-
        Follows a hit, once it has fed. The victim is fixed to the floor in a skin of whatever it last
        dissolved, and a second coat covers the rest.
      powers:
        - on: hit
          when: { ask: Has it a bellyful of metal to get rid of? }
          save: { dc: 4, against: grapple }
          effects:
            - { kind: condition, condition: rooted, stage: 1 }
            - { kind: condition, condition: paralyzed, until: minutes, count: 60, stage: 2 }
  - name: Pint of Ooze
    type: gear
    icon: slime
    system:
      reward: true
      slots: 1
      price: 90
      description: Keep it in glass until it is wanted.
      powers:
        - to: self
          uses: { consumes: item }
          effects:
            - { kind: text, text: "One lock, bar or plate moves onto something else." }
