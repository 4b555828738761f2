name: Green Slime
type: monster
icon: dripping-goo
color: "#2f7a58"
folder: Growths
system:
  level: 1
  defense: 1
  size: medium
  morale: 12
  speed: 5
  tags: [ooze]
  immune: [trip, shove, grapple, disarm, poison, sleep, fear, charm, blindness, paralysis]
  defenses:
    - { multiplier: 0.5, tags: [slashing, piercing, bludgeoning] }
  description: >-
    There are several lines of green lettering on the ceiling. They are just too small to read from here.
  concept: >-
    The slime has learned to grow in the shape of writing, because people will stand under that with their
    faces up.
  powers: >-
    It drops In Your Eyes, and goes on eating whoever it clings to, armor and all. Scraping takes an action
    that you could use to run, and burning it off burns the wearer too.
  tactics:
    motive: Of all the shapes that it has tried, this one gets the most visitors.
    role: A trap that keeps going after it has been sprung.
    goal: Cover one reader, and be carried to a fresh ceiling.
    nerve: It has the composure of a public notice.
    movement: Down, quickly, and up again over about a month.
  environment:
    kinds: [dungeon, crypt, cave]
    text: >-
      A vaulted porch with a mounting block placed helpfully in the middle. The floor round it is very
      clean, and there is a pair of spectacles on it.
  weaknesses:
    - kind: versatile
      text: >-
        It lets go at the first warm thing held under it, such as a hat on a pole with a candle inside.
      clue: A bat flies through, and the second paragraph falls on it.
    - kind: soft
      text: Fire, frost and daylight deal double damage.
      clue: The text stops in the middle of a word where the sun comes through the grating.
      multiplier: 2
      tags: [fire, cold]
      circumstance: in sunlight
  endings: >-
    Walk round the edge of the room, and never find out what it says. Anyone it finishes becomes a long
    footnote.
  dungeon:
    kinds: [illusions, blocksPath]
    text: >-
      It copies scraps of real inscriptions from all over the dungeon, so that one line in six is a true
      warning about somewhere else.
  world:
    life: It digests scholars first, then guides, and rests in a ruled margin.
    origins:
      - A wizard's ink went off.
      - It grew over a real inscription, and noticed that trade improved.
    lead: >-
      A professor has published the first half of a translation, and is going back for the rest.
  threats:
    kinds: [gear]
    text: It goes through a breastplate in about the time that it takes to undo the straps.
  surprises:
    - The third line definitely has your name in it.
    - Put the torch to your friend's head?
    - Cut off the armor, or try to save it?
  rewards: A jarful will eat through a lock, or forge an ancient prophecy overnight.
items:
  - name: Drop
    type: weapon
    icon: droplets
    system:
      description: It comes away a whole sentence at a time.
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: acid
      properties: [natural]
      slots: 0
      powers:
        - name: In Your Eyes
          on: hit
          save: { dc: 3, against: blindness }
          effects:
            - { kind: condition, condition: blind, until: rounds }
        - name: Cling
          on: hit
          effects:
            - { kind: condition, condition: grappled }
        - name: Eat In
          on: turnStart
          to: grappled
          save: { dc: 3, against: blast }
          effects:
            - { kind: damage, formula: 1d4, type: acid, onSave: full }
            - { kind: gear, action: break, what: armor }
  - name: Jar of Small Print
    type: gear
    icon: mason-jar
    system:
      description: Keep it in the dark, and don't hold it up to read the label.
      reward: true
      price: 25
      slots: 0.5
      powers:
        - within: 20
          most: 1
          save: { dc: 3, against: blast }
          uses: { consumes: item }
          effects:
            - { kind: damage, formula: 1d6, type: acid }
            - { kind: gear, action: break, what: armor }
