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
  immune: [trip, shove, grapple, disarm, poison, sleep, fear, gaze, acid]
  drVersus: [{ type: piercing, dr: 3 }, { type: bludgeoning, dr: 2 }]
  description: A stretch of wet flagstone, rather cleaner than the rest. It is trickling uphill.
  concept: A puddle that is patiently turning all the world's iron back into ore.
  powers: >-
    It Etches the steel that strikes it, and a double hit from it takes 1 Defense off metal armor until
    a smith can help. The best-equipped fighter must strip or stand back.
  tactics:
    motive: It can taste your mail from sixty feet.
    role: Creeping terrain that makes the room smaller.
    goal: Settle on the largest piece of iron present and digest.
    nerve: There is no part of it that could have second thoughts.
    movement: A hand's breadth at a time, under doors and along ceilings, never tiring.
  environment:
    kinds: [dungeon, cave]
    text: >-
      An armory ankle-deep in water, where any ripple might be it. Wooden practice swords fill a rack,
      and the portcullis overhead hangs by a half-eaten chain.
  weaknesses:
    - kind: versatile
      text: >-
        It always makes for the nearest iron, and a trail of nails will lead it anywhere at one nail a round.
      clue: Every door nearby has fallen off its hinges, with the wood unmarked.
    - kind: soft
      text: Ash, lime or salt curdles it into something that can be broken, for double damage.
      clue: Its polished track swerves round an old campfire.
      multiplier: 2
      tags: [salt, cold]
      circumstance: limed or salted
  endings: >-
    Give it an anvil and it is busy until spring. It flows off a fallen knight once the armor is gone,
    leaving him pink and hairless.
  dungeon:
    kinds: [lockAndKey, loot]
    text: >-
      It has eaten the locks on half the doors and the keys to the others, and leaves gold lying in tidy,
      gleaming rows.
  world:
    life: It grazes on hinges, pools in the lowest drain, and excretes red ochre.
    origins:
      - Pacifist monks brewed the first batch.
      - It is the earth's way of asking for its things back.
    lead: >-
      A prisoner's sister will pay well for a pint of it, delivered in a glass jar on visiting day.
  threats:
    kinds: [gear]
    text: Swords, spikes, buckles and lanterns go, in order of weight.
  surprises:
    - Reach in barehanded after the heirloom blade?
    - Spend your iron spikes luring it to the vault door?
    - It is under the bridge, and the bridge is nailed together.
  rewards: A stoppered flask of it opens any one iron lock in a dungeon turn.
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
  - name: Etch
    type: ability
    icon: acid
    system:
      description: >-
        Rolled by whoever hits it with iron or steel. The weapon is pulled in, and is broken unless fished
        out by the end of the next round.
      save: { dc: 4, against: acid }
      condition: disarmed
