name: Wraith
type: monster
icon: spectre
color: "#54607a"
folder: Undead
system:
  level: 5
  defense: 3
  size: medium
  morale: 11
  speed: 40
  immune: [trip, shove, grapple, disarm, poison, sleep, disease, paralysis, petrification, drain]
  armor: { coverage: 0, dr: 0 }
  tags: [undead, incorporeal]
  defenses: [{ multiplier: 0, tags: [cold] }]
  description: >-
    A cloak hangs in the air around nobody. Where the face should be, your eye keeps sliding off, as from a
    word you can't recall.
  concept: >-
    Having forgotten who it was, the wraith is going through your memories in case one of them is its own.
  powers: >-
    Its touch Takes a Memory. A character may offer one freely instead, telling it aloud, and the wraith then
    spends a whole round trying it on.
  tactics:
    motive: It is nearly certain that you know it from somewhere.
    role: It passes through the front rank to reach whoever has lived the most.
    goal: Find its name.
    nerve: Daylight sends it into the floor, and nothing else does.
    movement: >-
      By the plan of a house that no longer stands, through present walls and round vanished tables.
  environment:
    kinds: [crypt, ruin, swamp]
    text: >-
      A manor rebuilt after a fire. The old foundations show as lines in the floor, and it can't cross those
      except where the doors used to be.
  weaknesses:
    - kind: hard
      text: >-
        Only silver or magic touches it, until someone speaks its name and makes it solid to everything.
      clue: >-
        Arrows stand in the wall behind its usual place, and one silver hairpin lies there with a shred of
        black on it.
      tags: [silver, magic]
      stopsOthers: true
      circumstance: called by its name
    - kind: versatile
      text: >-
        Tell it with conviction that it is somebody, anybody, and it behaves as that person for a dungeon turn.
      clue: It is rocking an empty cradle, in the manner of the nursemaid it met last week.
  endings: >-
    The right name, found on a sampler or a headstone, lets it say thank you and go. Its victims wander out
    unhurt, wondering whose boots these are.
  dungeon:
    kinds: [senses, magic]
    text: Inscriptions fade where it lingers, and so do labels, maps and scrolls.
  world:
    life: >-
      A childhood lasts it about a month, and between meals it hangs in a wardrobe with the coats.
    origins:
      - The king had its name chiseled off everything.
      - It was a spy with so many aliases that no grave would answer to it.
    lead: >-
      One line has been cut from the parish register with a razor, and the sexton uses it as a bookmark.
  threats:
    kinds: [scores, classAbilities]
    text: >-
      Every memory costs a point of Intelligence, and a Fighter may find that it was the maneuvers.
  surprises:
    - Which do you give up, your wife's face or the way out?
    - Hand it the thing you have always wanted to forget?
    - Its real name turns out to be one that deserved erasing.
  rewards: >-
    All it took comes loose at the end, and you may catch a stranger's language or the hiding place of their
    savings.
items:
  - name: Searching Hand
    type: weapon
    icon: skeletal-hand
    system:
      penetration: 10
      damageDie: 6
      flatDamage: 4
      damageType: cold
      properties: [natural]
      slots: 0
  - name: Take a Memory
    type: ability
    icon: brain-freeze
    system:
      description: >-
        The hand that hits goes in to the wrist. On a failure the player names a person, place or skill that
        the character now forgets.
      powers:
        - on: hit
          save: { dc: 4, against: drain }
          effects:
            - { kind: drain, what: int, formula: "1", until: cured }
            - { kind: text, text: The player says what is forgotten. }
  - name: Fading
    type: ability
    icon: ink-swirl
    system:
      description: Words go pale near it, even those that are only remembered.
      powers:
        - on: present
          within: 90
          effects:
            - kind: interfere
              what: spells
              text: The next word of the spell is on the tip of your tongue.
