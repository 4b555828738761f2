name: Giant
type: monster
icon: giant
color: "#8a4a29"
folder: Giants
system:
  level: 8
  defense: 3
  size: huge
  morale: 8
  speed: 50
  resistsWell: [trip, disarm]
  immune: [shove, grapple]
  tags: [giant]
  coins: { gp: 150 }
  description: >-
    You took the legs for two elms. Far above them a weathered face squints down, lips moving, with sheep
    peering out of a breast pocket.
  concept: >-
    The giant is putting the landscape back the way it was when he fell asleep, and your village is where the
    lake goes.
  powers: >-
    He calls each boulder a round before it lands, always on the best cover. Stay behind the wall and be
    buried with it, or break into the open where the ash tree swings.
  tactics:
    motive: Somebody has moved all his rivers.
    role: Artillery at a distance and a demolition gang up close.
    goal: Clear the site; he has no more wish to kill you than a gardener has with ants.
    nerve: The sight of his own blood astonishes him into a morale check.
    movement: Over walls and streams in single strides, though he needs a whole round to turn about.
  environment:
    kinds: [mountain, plains]
    text: >-
      A half-dismantled hill, with stacked boulders that a lever would set rolling and a quarry ledge just
      level with his ear.
  weaknesses:
    - kind: soft
      text: The crown of a giant's skull never closes, and a blow from above deals triple damage.
      clue: He wears a millstone tied on like a bonnet, and ducks when a crow goes over.
      multiplier: 3
      circumstance: from above
    - kind: versatile
      text: Anything said right into his ear he takes for his own idea.
      clue: A wren nests there, and he has lately been wondering aloud about caterpillars.
  endings: >-
    Show him an old enough map and he will accept that the lake went somewhere else. Nuisances are put on top
    of a crag, two days' climb from supper.
  dungeon:
    kinds: [blocksPath, tunnels]
    text: >-
      He lifts the roof off a room to look in, and plugs the entrances with rocks because they were not there
      before.
  world:
    life: A dozen ewes last him a week, and he naps for three centuries under turf.
    origins:
      - His people built the world on contract and he has the list of defects.
      - He is a mountain that was told it could be anything.
    lead: Survey stakes the size of masts have appeared in a line that runs through the cathedral.
  threats:
    kinds: [time, reputation]
    text: The road home is now a ridge, and the villagers remember who promised to stop him.
  surprises:
    - Leave cover before the stone comes down?
    - Who climbs him, and do they bring a sword or a speech?
    - He will gladly put the lake on a different village, if you name one.
  rewards: He remembers where every buried city used to be, and can set you down there by evening.
items:
  - name: Uprooted Ash
    type: weapon
    icon: tree-branch
    system:
      penetration: 12
      damageDie: 12
      flatDamage: 7
      damageType: bludgeoning
  - name: Lob a Boulder
    type: ability
    icon: falling-rocks
    system:
      description: >-
        It points at a spot within 200 feet, and the stone lands there a round later, on everyone within 5
        feet.
      powers:
        - when: { ask: Are the targets still at the spot that he called last round? }
          within: 200
          most: 4
          save: { dc: 4, against: blast }
          effects:
            - { kind: damage, formula: 2d8, type: bludgeoning }
            - { kind: condition, condition: prone }
