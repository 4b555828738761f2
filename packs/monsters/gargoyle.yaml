name: Gargoyle
type: monster
icon: gargoyle
color: "#4a6f78"
folder: Made Things
system:
  level: 4
  defense: 4
  size: medium
  morale: 10
  speed: 40
  immune: [poison, sleep, disease, petrification, drain, disarm]
  resistsWell: [shove]
  armor: { coverage: 20, dr: 2 }
  drVersus: [{ type: slashing, dr: 1 }]
  tags: [construct]
  description: >-
    A pop-eyed stone devil, streaked with green, its mouth fixed wide open. You are nearly sure that it was
    facing the other way.
  concept: A gargoyle protects the building, and has no opinion at all about the people.
  powers: >-
    It attacks whoever last damaged the fabric, and every missed blow indoors chips something. Pull your
    swings, taking the situational penalty, or have its whole attention and its Spout.
  tactics:
    motive: Somebody hammered a spike into a twelve-hundred-year-old wall.
    role: A falling weight that then gets up and fights.
    goal: Put vandals outside, by the nearest window.
    nerve: It breaks off at once if there is a fire or a leak to see to.
    movement: It climbs like a lizard and drops like masonry; the wings are decorative.
  environment:
    kinds: [ruin, town, dungeon]
    text: >-
      Cathedral leads, steep and wet, with a buttress for a bridge. A rose window lies behind you, and it dare
      not Spout toward that.
  weaknesses:
    - kind: versatile
      text: >-
        It will throw itself beneath any falling piece of the building, so a toppled statue or a dropped tile
        commands its next action.
      clue: It is found holding up a cracked arch with one hand, and has been for years.
    - kind: soft
      text: >-
        Frost, or a cloak stuffed down its throat, makes the water inside it a wedge, and damage is doubled.
      clue: A split one lies in the yard with a bird's nest in its gullet.
      multiplier: 2
      tags: [cold]
      circumstance: mouth plugged
  endings: >-
    An hour's honest repointing earns full pardon. It does not follow anyone beyond the drip line of the eaves.
  dungeon:
    kinds: [watches, blocksPath]
    text: >-
      Forced doors are rehung and holes bricked up by morning, including the one you came in by.
  world:
    life: It drinks rain, crunches the odd pigeon, and roosts at the northeast corner.
    origins:
      - The master mason was buried in the footings, at his own request.
      - It is a real devil, caught by the consecration while looking in.
    lead: >-
      Thirty of them have walked off the minster and are standing in the square, staring at the tower.
  threats:
    kinds: [gear, time]
    text: It confiscates crowbars, picks and pitons, and leaves them on top of the spire.
  surprises:
    - Pry the jewels out of the mosaic, with that overhead?
    - Trick your pursuers into breaking down a door?
    - It wants you to evict the lawful owner, who is planning an extension.
  rewards: >-
    It knows each hollow wall in the place, and will gargle the location of one to a friend of the roof.
items:
  - name: Stone Claws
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
  - name: Spout
    type: ability
    icon: water-splash
    system:
      description: >-
        A century of gutter water in a 30-foot jet, which also shoves its target and drowns their torch.
      powers:
        - within: 30
          most: 1
          save: { dc: 5, against: shove }
          uses: { max: 2 }
          effects:
            - { kind: damage, formula: 1d4, type: bludgeoning }
            - { kind: move, feet: 10 }
            - { kind: condition, condition: prone }
            - { kind: lights }
  - name: Confiscate
    type: ability
    icon: crowbar
    system:
      description: Anything that might be used on the stonework goes up the spire.
      powers:
        - on: hit
          when: { attacks: 2 }
          save: { dc: 4, against: disarm }
          effects:
            - { kind: gear, action: take, what: item }
