name: Troll
type: monster
icon: troll
color: "#8a4a29"
folder: Giants
system:
  level: 6
  defense: 3
  size: large
  morale: 10
  speed: 30
  resistsWell: [grapple, poison]
  immune: [disarm]
  description: >-
    Green, stooped and rubbery, with a few too many fingers. An arrow has healed into its neck and put
    out leaves.
  concept: Everything cut off a troll is also the troll, and it has learned to throw.
  powers: >-
    It Knits 3 HP a round. A double hit with an edge lops off a piece, which fights on as a level 0 monster
    with one claw, so your best rolls are not always the ones to use.
  tactics:
    motive: Healing is hungry work, and it is always healing.
    role: A brawler that tosses its own hand behind your line.
    goal: Eat as much as it loses.
    nerve: It treats dismemberment as weather, but checks morale on first seeing open flame.
    movement: Heedlessly, off cliffs and through gratings, reassembling on the other side.
  environment:
    kinds: [swamp, cave, mountain]
    text: >-
      The underside of a bridge, in spray that puts out a torch on 2 in 6 each round. The current carries
      off whatever falls in, and the tollhouse has a stove.
  weaknesses:
    - kind: soft
      text: Fire and acid deal double damage and stop the Knitting for a round.
      clue: Its hide is flawless but for one shiny patch, the shape of a flatiron.
      multiplier: 2
      tags: [fire, acid]
      circumstance: with a lit torch
    - kind: versatile
      text: >-
        It heals in whatever position it is held, so a limb pinned, knotted or put back wrong stays that
        way.
      clue: Its left foot points backward, from some old hurry.
  endings: >-
    Shut the pieces in separate boxes and they will negotiate. It eats only a leg from each captive, honestly
    assuming that it will grow back.
  dungeon:
    kinds: [watches, tunnels]
    text: >-
      It leaves an eye on a ledge here and an ear under a door there, and collects them on its rounds.
  world:
    life: >-
      Anything will do, down to its own toes in a hard winter, and it soaks overnight in a peat hole.
    origins:
      - There has only ever been one, much divided.
      - A healing potion was left uncorked in a warm place.
    lead: >-
      The besieged garrison has somehow had fresh sausage for five months, and is starting to look green.
  threats:
    kinds: [gear, time]
    text: Blades heal into the wound, and burning the remains properly takes all your oil.
  surprises:
    - Put the high die in Penetration, and have another hand to fight?
    - Use the last flask on the troll, or keep it for the way home?
    - A finger has been in your pack since Tuesday, and now has an elbow.
  rewards: A spoonful of its blood reattaches a limb, which is afterward a little independent.
items:
  - name: Long Claws
    type: weapon
    icon: claws
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
  - name: Bite
    type: weapon
    icon: toad-teeth
    system:
      penetration: 6
      damageDie: 10
      flatDamage: 6
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Knit
    type: ability
    icon: regeneration
    system:
      description: At the top of each round, even from 0 HP, unless it was burned in the last one.
      formula: "3"
      heals: true
