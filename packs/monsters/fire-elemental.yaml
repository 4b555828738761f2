name: Fire Elemental
type: monster
icon: ifrit
color: "#2f628f"
folder: Elementals
system:
  level: 8
  defense: 4
  size: large
  morale: 9
  speed: 40
  tags: [elemental]
  immune: [poison, disease, sleep, paralysis, disarm, grapple, fire]
  defenses:
    - { multiplier: 0.5, tags: [silver, magic, cold, water], allBut: true }
    - { multiplier: 0, tags: [fire] }
  description: >-
    A stooped flame sits in the grate, toying with a chair leg. When it sees that it has an audience, it
    draws itself up to the ceiling.
  concept: >-
    This was the Great Fire, which once had the whole capital at its feet, and it is planning a comeback.
  powers: >-
    It sets alight whoever it touches or is touched by, and it Takes a Bow, healing, while anyone near is
    burning. Stop to beat out your friends, or press on and give it the house that it wants.
  tactics:
    motive: Thirteen thousand houses, eighty churches, and now people ask it to do toast.
    role: A star turn that upstages its allies, and then spreads to them.
    goal: Be carried to a town, on you if need be.
    nerve: It can face water, but not indifference.
    movement: By way of the curtains, pausing on the stairs to be seen.
  environment:
    kinds: [ruin, town, desert]
    text: >-
      A shut-up theater with a lead cistern in the flies. The stage is tinder, the pit is bare stone, and an
      iron curtain hangs by one rope.
  weaknesses:
    - kind: versatile
      text: >-
        Ask about the old days, and it sinks down to tell you for a round; yawn, and it must check morale.
      clue: It has burned everything in the room except the prints of itself.
    - kind: soft
      text: Water and cold deal double damage.
      clue: It speaks of the river as others do of a critic.
      multiplier: 2
      tags: [cold, water]
      circumstance: doused
  endings: >-
    Get it a long engagement at a lighthouse, where it will be seen for twenty miles. It leaves one survivor
    from any party, to tell people.
  dungeon:
    kinds: [light, talks]
    text: Every torch on the level burns twice as fast, trying to impress it.
  world:
    life: It gets by on furniture and old notices, and sleeps under a bed of its own ash.
    origins:
      - It was discovered in a bakery, quite by chance.
      - >-
        The architect who rebuilt the city had it brought in, and has kept it since in case work gets slack.
    lead: >-
      Somebody has been sending the new capital's thatchers a great deal of business, and the letters are
      scorched.
  threats:
    kinds: [gear, reputation]
    text: Your oil goes first, and it will tell everyone that you gave it its start.
  surprises:
    - Carry it out in a lantern, on its word that it will do only the one castle?
    - It knows what was in every locked room of the old city.
    - Applaud?
  rewards: A live coal from the original bakery.
items:
  - name: Warm Embrace
    type: weapon
    icon: fire-punch
    system:
      description: It calls you darling.
      penetration: 12
      damageDie: 10
      flatDamage: 6
      damageType: fire
      properties: [natural]
      slots: 0
      powers:
        - name: Catch
          on: hit
          save: { dc: 5, against: fire }
          effects:
            - { kind: condition, condition: burning }
            - { kind: gear, action: break, what: oil }
  - name: Too Close to the Footlights
    type: ability
    icon: flame
    system:
      description: Eyebrows are the least of it.
      powers:
        - on: struck
          when: { range: melee }
          save: { dc: 5, against: fire }
          effects:
            - { kind: condition, condition: burning }
  - name: Takes a Bow
    type: ability
    icon: theater-curtains
    system:
      description: It swells at any sign of having moved somebody.
      powers:
        - on: turnStart
          when: { targetHas: [burning] }
          to: enemies
          within: 30
          effects:
            - { kind: damage, formula: 1d4, type: fire, feeds: true }
        - name: Admirers
          on: present
          effects:
            - kind: interfere
              what: lights
              text: Your flames stand up tall, all leaning the same way, and eat their wicks.
  - name: Original Coal
    type: gear
    icon: burning-embers
    system:
      description: It never goes out, and is always ready to give a short recital.
      reward: true
      price: 400
      slots: 0.25
      powers:
        - within: 20
          most: 1
          save: { dc: 4, against: fire }
          uses: { max: 1 }
          effects:
            - { kind: condition, condition: burning }
