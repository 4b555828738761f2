name: Air Elemental
type: monster
icon: tornado
color: "#2f628f"
folder: Elementals
system:
  level: 6
  defense: 4
  size: large
  morale: 8
  speed: 90
  tags: [elemental]
  immune: [poison, disease, sleep, paralysis, disarm, trip, grapple]
  defenses:
    - { multiplier: 0.5, tags: [silver, magic], allBut: true }
  description: >-
    Every door in the passage bangs in turn, coming closer. Then a column of dust, feathers and other
    people's hats hits the wall beside you, and hits it again.
  concept: A gale got in through a window two hundred years ago, and can't find the way out.
  powers: >-
    It is not attacking so much as panicking, and no flame will light while it is about. It Buffets everyone
    near it off their feet, so lie flat and be safe, or get up and open something.
  tactics:
    motive: It can smell the outdoors on your clothes.
    role: A bird in a kitchen, weighing nothing and hitting like a barn door.
    goal: Get into your lungs, your sleeves or your bottle, in case that is the way.
    nerve: Always broken, which is the trouble.
    movement: Round and round near the ceiling, and at anything blue.
  environment:
    kinds: [dungeon, mountain, ruin]
    text: >-
      A domed hall painted with a sky, worn bare in one spot. Broken crockery circles at neck height, and
      there are ring bolts in the floor.
  weaknesses:
    - kind: versatile
      text: >-
        It rushes at any likeness of open air, such as a blue cloak, a mirror or a bird call, and can be led
        from room to room.
      clue: It has scoured the sky out of every tapestry, and left the people.
    - kind: soft
      text: Flour, soot or wet sand gives it a body, and blows then deal double damage.
      clue: It labors, and almost has a face, when it crosses the ash pit.
      multiplier: 2
      circumstance: laden with dust
  endings: >-
    Prop open every door from here to the surface, and stand well back. Those it has winded wake in the
    dark, some way from their hats.
  dungeon:
    kinds: [light, senses]
    text: >-
      No torch burns on its level, and it carries scraps of talk from room to room, hours late.
  world:
    life: It lives on drafts from under doors, and drops for an hour at dawn.
    origins:
      - A wizard opened the casement for a moment, to air the room.
      - A sailor's widow untied the third knot indoors.
    lead: The fleet has lain becalmed for two centuries in a bay where the west wind used to be.
  threats:
    kinds: [gear, noise]
    text: Whatever you aren't holding with both hands joins the hats.
  surprises:
    - Open all the doors, and let out everything else as well?
    - Go on in the dark, roped together?
    - Two hundred years of weather is owed to the valley outside.
  rewards: >-
    It leaves a breath of itself in any bottle held out to it, and you will have a following wind for life.
items:
  - name: Blunder
    type: weapon
    icon: wind-slap
    system:
      description: It goes through your pockets, looking for the exit.
      penetration: 10
      damageDie: 10
      flatDamage: 6
      damageType: bludgeoning
      properties: [natural]
      slots: 0
      powers:
        - name: Snatch
          on: hit
          when: { hits: 2 }
          effects:
            - { kind: gear, action: drop, what: item }
  - name: Buffet
    type: ability
    icon: whirlwind
    system:
      description: It turns round, in a room too small for that.
      powers:
        - on: turnStart
          to: enemies
          within: 10
          save: { dc: 5, against: shove }
          effects:
            - { kind: lights, onSave: full }
            - { kind: move, feet: 10, direction: away }
            - { kind: condition, condition: prone }
  - name: Draft
    type: ability
    icon: wind-hole
    system:
      description: There is no lee side to anything.
      powers:
        - on: present
          effects:
            - kind: interfere
              what: darkness
              text: A frantic wind finds each spark as you strike it.
  - name: Bottled Gust
    type: gear
    icon: magic-potion
    system:
      description: Point it away from you, and draw the cork.
      reward: true
      price: 150
      slots: 0.5
      powers:
        - within: 30
          most: 4
          save: { dc: 5, against: shove }
          uses: { consumes: item }
          effects:
            - { kind: move, feet: 20, direction: away }
            - { kind: condition, condition: prone }
