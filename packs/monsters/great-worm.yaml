name: Great Worm
type: monster
icon: worm-mouth
color: "#5f7a2f"
folder: Vermin
system:
  level: 12
  defense: 3
  size: gargantuan
  morale: 10
  speed: 30
  immune: [trip, shove, grapple, disarm, gaze, fear, charm]
  resistsWell: [poison]
  description: >-
    The pebbles begin to hop. Then the end of the tunnel comes toward you, and it has a rim of teeth.
  concept: >-
    It dug the dungeon, it is coming round again, and the safest place to be is briefly inside it.
  powers: >-
    It Swallows without chewing, and the crop holds air, wreckage and three rounds' grace before the Gizzard.
    Outside you can hardly hurt it; inside you can, on a deadline.
  tactics:
    motive: Your footsteps sound like a seam of something soft.
    role: A moving catastrophe that surfaces every other round.
    goal: Take in whatever is drumming, along with the floor.
    nerve: A bellyache turns it aside, and nothing on the outside is noticed.
    movement: Through rock as fast as you walk, in curves no tighter than a ballroom.
  environment:
    kinds: [desert, cave, dungeon]
    text: >-
      A sand-floored cavern with islands of granite that it can't bore, each a long jump from the next.
      Dust spouts a round ahead of where it will rise.
  weaknesses:
    - kind: soft
      text: >-
        Blows struck within the crop deal triple damage, though only weapons usable while grappling can
        be swung there.
      clue: A neat, healed, door-shaped scar in its flank has the stitches on the inside.
      multiplier: 3
      circumstance: from inside
    - kind: versatile
      text: It goes for the steadiest beat, whether a drum, a dripping skin or a hobbled mule.
      clue: The people here walk with a stagger, and have no music.
  endings: >-
    Smoke or a pint of lamp oil in the crop makes it bring everything up, a mile or so from where it started.
  dungeon:
    kinds: [tunnels, rest]
    text: Once a day it passes through the map, adding a round corridor and subtracting a room.
  world:
    life: It eats limestone for the fossils, and has never been known to stop.
    origins:
      - The world is an apple.
      - Dwarves bred it for canal work and lost the whistle.
    lead: The miners' chart of its circuits shows next month's passing under the city's reservoir.
  threats:
    kinds: [treasure, noise]
    text: >-
      It takes the vault along with the guards, and no one dares run, hammer or march while it is near.
  surprises:
    - Jump in after your friend, with a dagger and a rope?
    - Stand perfectly still while something else attacks you?
    - There is a hermit in the crop, wedged in a boat, who asks you not to upset it.
  rewards: >-
    The gizzard stones are uncut diamonds, 3d6 of them, and its fresh tunnel leads straight to the lowest
    level.
items:
  - name: Maw
    type: weapon
    icon: leeching-worm
    system:
      penetration: 12
      damageDie: 12
      flatDamage: 7
      damageType: bludgeoning
      properties: [natural]
      slots: 0
  - name: Swallow
    type: ability
    icon: worm-mouth
    system:
      description: >-
        Follows a hit. The victim spends three rounds in the dry crop before reaching the gizzard.
      save: { dc: 5, against: grapple }
      condition: grappled
  - name: Gizzard
    type: ability
    icon: stone-pile
    system:
      description: Each round, to everyone who has gone past the crop.
      formula: 3d6
      damageType: bludgeoning
