name: Mummy
type: monster
icon: mummy-head
color: "#54607a"
folder: Undead
system:
  level: 5
  defense: 3
  size: medium
  morale: 12
  speed: 20
  immune: [poison, sleep, fear, disease, paralysis, drain]
  resistsWell: [shove]
  drVersus: [{ type: piercing, dr: 2 }]
  tags: [undead]
  description: >-
    A tall figure smelling of cedar and cloves. Every inch of its linen is covered in small, urgent
    handwriting.
  concept: The mummy's bandages are the only copy of the book you came for.
  powers: >-
    Its fists Parch, and each hit on it with an edge destroys one of the book's twelve chapters; fire destroys
    three a round. The safer the victory, the less is left to read.
  tactics:
    motive: It must carry the text to the next world, and you are delaying it.
    role: A slow wall that walks at whoever is reading it.
    goal: Recover the four jars in which its organs were packed.
    nerve: Its heart is in one of the jars, well out of fear's way.
    movement: With its ankles bound, so that stairs take it a round each.
  environment:
    kinds: [crypt, desert]
    text: >-
      A painted burial chamber with oil lamps at every corner, easily upset. The builders' windlass still
      stands over the shaft.
  weaknesses:
    - kind: soft
      text: Three thousand years of resin go up from a torch, a flask or a spark, for double damage.
      clue: It pinches out each lamp it passes, at arm's length, with tongs.
      multiplier: 2
      tags: [fire]
      circumstance: set alight
    - kind: versatile
      text: >-
        Seize the loose end with a grapple and run, and it unwinds, losing 5 HP a round with the text unharmed.
      clue: A yard of linen trails from its left heel, headed Chapter One.
  endings: >-
    Give back the jars and it will stand still to be copied. It lays beaten robbers in natron, which leaves a
    day to wriggle out.
  dungeon:
    kinds: [healing, curse]
    text: >-
      The air dries for three rooms around it, emptying waterskins and turning potions to crust.
  world:
    life: It dines on the loaves in the wall paintings, which are visibly fewer than they were.
    origins:
      - A heretic's pupils hid his work where no censor would dare to look.
      - The embalmers ran short of linen and raided the library.
    lead: >-
      An apothecary is selling scraps of it as a cough cure, and his customers have begun to prophesy.
  threats:
    kinds: [treasure, gear]
    text: Every chapter lost is 200 gold, and no drink survives the visit.
  surprises:
    - It is killing your friend, and you are holding a torch.
    - Stay within reach one more round to finish the paragraph?
    - The last chapter is what keeps something else wrapped up inside.
  rewards: >-
    The book gives the passwords of the underworld, good for bringing one person back if all twelve chapters
    survive.
items:
  - name: Resin Fist
    type: weapon
    icon: mailed-fist
    system:
      penetration: 10
      damageDie: 10
      flatDamage: 6
      damageType: bludgeoning
      properties: [natural]
      slots: 0
  - name: Parch
    type: ability
    icon: dust-cloud
    system:
      description: >-
        Its fist leaves a dry handprint. Until the victim has bathed in running water, rest heals them of
        nothing.
      powers:
        - on: hit
          save: { dc: 4, against: disease }
          effects:
            - { kind: condition, condition: diseased }
            - { kind: gear, action: break, what: booze }
  - name: Dry Air
    type: ability
    icon: desert
    system:
      description: It draws the wet out of three rooms.
      powers:
        - on: present
          within: 90
          effects:
            - { kind: interfere, what: healing, text: "Lips crack, and salves turn to crust in the jar." }
  - name: Lost Chapter
    type: ability
    icon: broken-tablet
    system:
      description: There are twelve to begin with.
      powers:
        - on: struck
          when: { with: [slashing] }
          to: self
          effects:
            - { kind: text, text: One chapter is in ribbons. }
  - name: Chapter of the Book
    type: gear
    icon: archive-research
    system:
      reward: true
      quantity: 12
      slots: 0
      price: 200
      description: All twelve together will bring one person back.
