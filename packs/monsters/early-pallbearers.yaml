name: Early Pallbearers
type: monster
icon: coffin
color: "#54607a"
folder: Undead
system:
  level: 6
  defense: 3
  size: large
  morale: 12
  speed: 30
  immune: [poison, sleep, fear, disease, drain, trip, disarm]
  resistsWell: [shove]
  tags: [undead]
  description: >-
    Six tall mourners in crepe carry an open coffin, moving as one creature. The brass plate has a name on it,
    correctly spelled.
  concept: The funeral has come for one of you, and is a little ahead of schedule.
  powers: >-
    While they are in sight, the person on the plate fails every Constitution check to stay alive. They Lay
    Out only that person, and the coffin is, awkwardly, the one perfectly safe place.
  tactics:
    motive: It saves so much trouble to be on the spot.
    role: >-
      Followers who wait at the edge of other fights, and step in when the client is at half HP.
    goal: Have the box filled and buried by sundown.
    nerve: Threats are received with sympathy.
    movement: At a slow march that never stops, over water and up walls, keeping the coffin level.
  environment:
    kinds: [crypt, town, plains]
    text: >-
      A lych-gate too narrow for them to turn in, with the grave ready dug beyond it. The spoil heap gives
      height, and the hole is six feet deep for anybody.
  weaknesses:
    - kind: versatile
      text: >-
        They go by the plate, and will take whoever answers to that name, or leave someone who has properly
        changed theirs.
      clue: >-
        They once followed a man for a month, and then went off with his ship, which was named after him.
    - kind: soft
      text: >-
        Unlevel the coffin, by a rope, a slope or a weight on one end, and all six drop their guard to right
        it, taking double damage.
      clue: They take a quarter of an hour over a single doorstep.
      multiplier: 2
      circumstance: while the coffin is tilted
  endings: >-
    Hold the funeral, with a eulogy and real tears, and they consider the matter closed whether or not anyone
    was in the box. The buried have a bell.
  dungeon:
    kinds: [rest, watches]
    text: >-
      They stand round the client's bedroll all night, hats off, and move up closer outside any room that is
      truly dangerous.
  world:
    life: >-
      They accept a glass of sherry if it is offered, and between engagements stand in a row in a yew hedge.
    origins:
      - Death took on extra staff for the plague and never let them go.
      - A burial club went on honoring its policies after the last member died.
    lead: >-
      Forty sets of them have been seen waiting outside the opera house, and the premiere is on Saturday.
  threats:
    kinds: [reputation, time]
    text: Nobody will lend to, sail with or marry a person who has them in tow.
  surprises:
    - Climb in, to be carried unharmed through the fire?
    - Talk someone into taking your name?
    - They have turned away from you and started following the child.
  rewards: The empty coffin keeps a dying person exactly as they are for as long as the lid is on.
items:
  - name: Gloved Hands
    type: weapon
    icon: gloves
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: bludgeoning
      count: 3
      properties: [natural]
      slots: 0
  - name: Lay Out
    type: ability
    icon: hasty-grave
    system:
      description: >-
        Follows two hits on the person named. They are put in the coffin, where nothing can harm them and they
        can't get worse.
      powers:
        - on: hit
          when: { attacks: 2, ask: Is this the person named on the plate? }
          save: { dc: 4, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
            - { kind: text, text: "They are in the coffin, and nothing can harm them there." }
  - name: Vigil
    type: ability
    icon: candle-light
    system:
      description: They keep it in advance.
      powers:
        - on: present
          within: 60
          effects:
            - kind: interfere
              what: rest
              text: Six tall figures stand round the bedrolls with their hats off.
  - name: Empty Coffin
    type: gear
    icon: coffin
    system:
      reward: true
      slots: 6
      price: 600
      description: Whoever is dying in it gets no worse while the lid is on.
