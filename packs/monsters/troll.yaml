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
  tags: [giant]
  description: >-
    Green, stooped and no two parts alike. It has a collar of horn where a neck should be, gills on one side,
    and a second, smaller face keeping watch behind.
  concept: >-
    A troll grows back as the answer to whatever hurt it, so you can read every hero it has eaten.
  powers: >-
    Each time it Knits, name the weapon that hurt it most last round; that one never harms it again. Open with
    your best and lose it early, or save it and work up through the frying pan.
  tactics:
    motive: It has never been hit with one of those, and would like to be.
    role: A brawler that leans into the first blow of anything new.
    goal: Sample each of you, then eat what has nothing more to teach.
    nerve: Open flame forces a morale check, since it learns nothing from a burn.
    movement: >-
      On whatever it has needed so far: one webbed foot, one hoof, and a stub of wing from the time it was
      pushed off a cliff.
  environment:
    kinds: [swamp, cave, mountain]
    text: >-
      A tinker's wrecked wagon under a bridge, spilling pans, awls and flatirons. The spray puts out a torch
      on 2 in 6 each round.
  weaknesses:
    - kind: soft
      text: Fire and acid deal double damage and stop the Knitting for a round.
      clue: Amid all that armor is one patch of soft, shiny, original troll, the shape of a ladle.
      multiplier: 2
      tags: [fire, acid]
      circumstance: with a lit torch
    - kind: versatile
      text: >-
        Its body overreacts, and can be led: three blows from above grow a shell too heavy to stand under, and
        a near drowning leaves it unable to breathe air.
      clue: After some trouble with wasps it has no ear holes, and hears nothing at all.
  endings: >-
    Trick it into becoming a fish, a boulder or something too wide for the cave mouth. It lets the inventive
    go, so that they can think of more.
  dungeon:
    kinds: [blocksPath, tunnels]
    text: >-
      It walks through every trap daily for the exercise, and its newest growths are a guide to what lies
      ahead.
  world:
    life: It can digest anything that it has tried twice, and soaks overnight in a peat hole.
    origins:
      - It was a newt that a very thorough boy got hold of.
      - A coward wished never to be hurt the same way again.
    lead: The one at Harrow Bridge has grown a keyhole, and nobody can think what attacked it.
  threats:
    kinds: [reputation]
    text: >-
      It uses up weapons as other monsters use up arrows, and the next party will curse you for what you
      taught it.
  surprises:
    - Is this the round for the magic sword?
    - Spend the last flask on the troll, or keep it for the way home?
    - You could give it the plague, and come back for the cure.
  rewards: >-
    A graft of its hide, sewn on fresh, stops the first blow from one kind of weapon and then drops off.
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
      description: >-
        At the start of its turn, unless it has been burned since the last. An unburned troll at 0 HP gets up
        with 3.
      powers:
        - on: turnStart
          when: { unlessHurtBy: [fire, acid] }
          effects:
            - { kind: heal, formula: "3", raises: true }
  - name: Graft of Troll Hide
    type: gear
    icon: regeneration
    system:
      reward: true
      slots: 0
      price: 80
      description: Name a kind of weapon as it is sewn on.
      powers:
        - free: true
          to: self
          uses: { consumes: item }
          effects:
            - { kind: text, text: "That blow does nothing, and the graft drops off." }
