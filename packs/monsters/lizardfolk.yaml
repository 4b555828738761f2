name: Lizardfolk
type: monster
icon: lizardman
color: "#8a6a2a"
folder: Folk
system:
  level: 2
  defense: 3
  size: medium
  morale: 8
  speed: 30
  resistsWell: [trip]
  naturalDr: 1
  armor: { coverage: 10, dr: 1 }
  tags: [humanoid, reptile]
  defenses: [{ multiplier: 0.5, tags: [drowning] }]
  description: >-
    An upright reptile painted with black mud, a smoking stone strapped to its chest. It has not blinked yet.
  concept: >-
    Philosophers at noon and animals by midnight, they carry hot stones to stay the people they want to be.
  powers: >-
    With its stone it is clever, merciful and adds a Tail Sweep. Knock the stone away and it fights with the
    situational penalty, but no longer understands surrender, yours or its own.
  tactics:
    motive: You are burning wood that they need in order to think.
    role: Skirmishers who tip boats and spear from the shallows.
    goal: Capture your fuel, your oil and if possible your warm bodies.
    nerve: Warm, they retreat at the first sound argument for it; cold, they never check morale.
    movement: Submerged to the eyes, with the stone held overhead on a little raft.
  environment:
    kinds: [swamp, water, ruin]
    text: >-
      A stepped basking temple of black basalt. The south face blisters bare hands, the north is slick with
      moss, and the moat is spring-fed and icy.
  weaknesses:
    - kind: soft
      text: >-
        Frost magic, a ducking or a long wait in the shade stiffens them, and they take double damage.
      clue: As a cloud crosses the sun, their spokesman loses the end of his sentence.
      multiplier: 2
      tags: [cold]
      circumstance: chilled
  endings: >-
    A treaty made at midday is kept scrupulously until dusk. Prisoners serve a winter as bed warmers and are
    released with thanks.
  dungeon:
    kinds: [faction, light]
    text: >-
      They hold every hot spring and forge, and demand a lit torch from each traveler who passes.
  world:
    life: One pike a week is plenty. At night they lock themselves in, out of consideration.
    origins:
      - They ruled the world when the sun was larger.
      - A dragon's eggs were laid too far from the fire.
    lead: >-
      Their greatest thinker is a few degrees short of a cure for the plague, and asks for a ton of coal.
  threats:
    kinds: [gear]
    text: They take oil, torches, tinder and blankets, and leave you the gold and the dark.
  surprises:
    - Douse the stones and face something weaker that takes no prisoners?
    - The talks are going well, and the sun is going down.
    - One begs to share your bedroll, for the sake of its soul.
  rewards: >-
    A hearthstone that stays hot for three days, and safe conduct through the fen in daylight.
items:
  - name: Fish Gig
    type: weapon
    icon: trident
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [throwable]
      range: 30
  - name: Tail Sweep
    type: ability
    icon: reptile-tail
    system:
      description: While it is warm, it does this as well as attacking, to anyone behind it.
      powers:
        - free: true
          when: { ask: "Is it still warm, with the target behind it?" }
          within: 5
          most: 1
          save: { dc: 4, against: trip }
          uses: { max: 1, per: round }
          effects:
            - { kind: condition, condition: prone }
  - name: Requisition
    type: ability
    icon: torch
    system:
      description: A good thrust comes back with your fuel on the tines.
      powers:
        - on: hit
          when: { hits: 2, range: melee }
          save: { dc: 3, against: disarm }
          effects:
            - { kind: lights }
            - { kind: gear, action: take, what: torch }
            - { kind: gear, action: take, what: oil }
  - name: Hearthstone
    type: gear
    icon: small-fire
    system:
      reward: true
      slots: 1
      price: 20
      description: It stays hot for three days.
