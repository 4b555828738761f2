name: Wick Moth
type: monster
icon: butterfly
color: "#6f458a"
folder: Oddities
system:
  level: 0
  defense: 2
  size: tiny
  morale: 6
  speed: 40
  immune: [trip, disarm, fire]
  tags: [vermin]
  defenses: [{ multiplier: 0, tags: [fire] }]
  description: >-
    A soot-colored moth as broad as two hands. Several more bob in the distance, each carrying a small flame
    with no candle under it.
  concept: Moths that pick the flame off your torch and fly away with it, still burning.
  powers: >-
    A moth that Lifts the Flame is now your light source, and it is leaving. Kill it and the flame dies too;
    follow it and you can see, but only where it wants to go.
  tactics:
    motive: The females choose whoever brings the brightest.
    role: Pickpockets of light, at their worst during somebody else's ambush.
    goal: Carry your fire to the courting ground.
    nerve: Empty-handed ones scatter at a flapped cloak.
    movement: In drunken spirals, generally upward, and over every pit on the way.
  environment:
    kinds: [dungeon, cave, crypt]
    text: >-
      A shaft hung with a thousand stolen flames, bright as noon. The ledges are felted with cocoons, which
      burn like fuses.
  weaknesses:
    - kind: versatile
      text: >-
        A moth drops what it has for any brighter gleam, such as its own reflection in a shield, and the flame
        can be caught on a fresh wick.
      clue: Two of them are wrestling over a polished doorknob, with their fires lying on the floor.
  endings: >-
    Set out one good candle as a decoy and they queue for it. They have no interest in people sitting in the
    dark.
  dungeon:
    kinds: [light]
    text: >-
      Every sconce on the level is cold, and the lights seen moving down far corridors are not a rescue party.
  world:
    life: The grubs eat smoke and pupate in chimneys; the adults have no mouths, and one night.
    origins:
      - After enough generations of dying in candles, one of them won.
      - They are sent to take back what was stolen from the gods, a little at a time.
    lead: The temple's eternal flame was last seen heading north at about head height.
  threats:
    kinds: [time]
    text: Each theft means a halt in the dark, groping for the tinderbox.
  surprises:
    - Follow your light into an unmapped passage?
    - Go dark by choice until they have passed?
    - One is carrying a green flame, and is about to land on the oil.
  rewards: A moth on a thread is a light that needs no hand or fuel until dawn.
items:
  - name: Hot Feet
    type: weapon
    icon: small-fire
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: fire
      properties: [natural]
      slots: 0
  - name: Lift the Flame
    type: ability
    icon: candle-light
    system:
      description: >-
        Whoever it lands on saves, or the moth flies off with the flame of their torch or lantern.
      powers:
        - on: hit
          save: { dc: 4 }
          effects:
            - { kind: lights }
  - name: Sipping
    type: ability
    icon: butterfly
    system:
      description: Those that can't lift a whole flame take it a little at a time.
      powers:
        - on: present
          within: 60
          effects:
            - kind: interfere
              what: lights
              text: Sparks keep leaving the flame and flying off in a purposeful way.
  - name: Moth on a Thread
    type: gear
    icon: candle-light
    system:
      reward: true
      slots: 0
      price: 5
      description: A light until dawn, with no hand or fuel.
