name: Cockatrice
type: monster
icon: rooster
color: "#8f2f3a"
folder: Legends
system:
  level: 4
  defense: 2
  size: small
  morale: 8
  speed: 30
  tags: [beast]
  immune: [petrification, disarm]
  description: >-
    A scrawny fowl with a lizard's tail is sitting on the head of a stone shepherd, fluffed out as far as it
    will go. It clucks to him softly.
  concept: >-
    The cockatrice can't lay, so it turns people into something like eggs, and in three weeks they hatch.
  powers: >-
    One Peck stiffens you and a second sets you hard, and then it wants only to sit on you. Kill it and your
    friend stays stone; guard it for twenty-one days and they come out as good as new.
  tactics:
    motive: It is broody, and you are nearly the right shape when you crouch.
    role: A flurry at shin height that concentrates on one person.
    goal: A clutch of about four.
    nerve: It will face a dragon for a statue, and runs from a fox otherwise.
    movement: In flapping hops, from head to head.
  environment:
    kinds: [ruin, plains, mountain]
    text: >-
      A farmyard with nine statues rolled together in the straw. They give good cover, but two have begun to
      tick, and any that is toppled breaks.
  weaknesses:
    - kind: versatile
      text: >-
        It won't peck what already looks like stone, so flour, mud or keeping very still gets you sat on
        instead.
      clue: It has wasted most of the spring on a sundial.
    - kind: soft
      text: A cock's crow, even a fair imitation, forces a morale check.
      clue: Every rooster in the district is a garden ornament, and was taken from behind.
  endings: >-
    Give it a real egg and it forgets everything else. Those who hatch have lost their scars and tattoos,
    and follow the first person they see for a week.
  dungeon:
    kinds: [blocksPath, healing]
    text: >-
      It nests in the infirmary, where the desperate come to be pecked, and no wound will knit in the dust
      of its feathers.
  world:
    life: It eats grit and beetles, and turns each statue twice a night.
    origins:
      - >-
        A cock laid an egg and a toad sat on it, and nobody showed it how things are usually done.
      - Physicians bred it to keep patients until a cure was found.
    lead: A statue in the market square has a crack in it, and it is of the old tyrant.
  threats:
    kinds: [time, scores]
    text: It costs three weeks, and your joints remember it.
  surprises:
    - Camp here until the thief hatches?
    - Have the dying hireling pecked on purpose?
    - Who is going to be standing there when the ogre comes out?
  rewards: Pieces of shell from a hatched person, which soften stone.
items:
  - name: Peck
    type: weapon
    icon: chicken
    system:
      description: The mark is gray, and speckled.
      penetration: 10
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - on: hit
          save: { dc: 4, against: petrification }
          effects:
            - { kind: condition, condition: rooted, until: fight, stage: 1 }
            - { kind: drain, what: dex, formula: 1d4, stage: 1 }
            - { kind: condition, condition: petrified, stage: 2 }
  - name: Feather Dust
    type: ability
    icon: feather
    system:
      description: It gets into everything, and sets.
      powers:
        - on: present
          within: 60
          effects:
            - kind: interfere
              what: healing
              text: A fine gray grit has got into your bandages, and the edges of each cut are stiff.
  - name: Hatched Shell
    type: gear
    icon: cracked-mask
    system:
      description: The inside has somebody's face. Grind it in oil and rub it on a statue.
      reward: true
      price: 200
      slots: 0.5
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: cure, condition: petrified }
