name: Basilisk
type: monster
icon: horned-reptile
color: "#8f2f3a"
folder: Legends
system:
  level: 6
  defense: 4
  size: medium
  morale: 9
  speed: 20
  immune: [poison, trip, disarm]
  tags: [beast, reptile]
  description: >-
    A squat, eight-legged lizard with a crest like a crown. A strip of dead white ground runs straight out
    from its nose.
  concept: >-
    Whatever the basilisk looks at dies, so it has never seen anything alive, and it is terribly curious.
  powers: >-
    At the end of each round it starts turning toward the latest movement, and the Withering Regard lands
    there in the next. Somebody has to be interesting on purpose.
  tactics:
    motive: It keeps hearing birds and voices, and arriving just too late.
    role: A slow lighthouse of death.
    goal: Get one good look at you.
    nerve: Being touched is so new to it that it freezes, then checks morale.
    movement: At a waddle, and its stiff neck turns no more than a quarter circle in a round.
  environment:
    kinds: [desert, cave, ruin]
    text: >-
      A chalk orchard, every leaf perfect. A trunk blocks the gaze, and collapses in blinding dust if anyone
      leans on it.
  weaknesses:
    - kind: versatile
      text: >-
        The gaze stops at the first life it meets, so a potted plant, a leafy bough or a jar of beetles is a
        shield for one round.
      clue: Behind each white shrub is a green patch of exactly its shape.
    - kind: soft
      text: It can't see its own back, where a rider is safe and deals double damage.
      clue: A healthy tuft of moss grows between its shoulders.
      multiplier: 2
      circumstance: from behind its crest
  endings: >-
    Hooded, it is as mild as a hen and follows anyone who talks to it. It loses interest in those who lie
    still, having seen plenty of that.
  dungeon:
    kinds: [blocksPath, senses]
    text: >-
      It dozes with one eye open down the main corridor, where a row of chalk mice marks the limit.
  world:
    life: >-
      It licks up the chalk it makes, and is walking slowly outward from the middle of a desert that used to
      be a shire.
    origins:
      - A toad sat on a rooster's egg, as everybody had warned.
      - The reaper kept it as a lapdog, and left a gate open.
    lead: >-
      A white line has appeared across the barley, and is a furlong nearer the village each day.
  threats:
    kinds: [gear, scores]
    text: >-
      Rope, leather and rations crumble in its sight, and a grazed limb costs 1 Strength until it flakes clean.
  surprises:
    - Who runs across the open to turn its head?
    - Hold up the mule?
    - With the hood on, you own a weapon that could end a city, and people will hear of it.
  rewards: >-
    A chalk rose from its trail fetches 100 gold, and a line drawn with one is never crossed by vermin.
items:
  - name: Beak
    type: weapon
    icon: triple-beak
    system:
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Withering Regard
    type: ability
    icon: beast-eye
    system:
      description: >-
        Falls on the first living thing in the direction it faces, within 60 feet. What it kills turns to
        chalk.
      powers:
        - free: true
          when: { ask: Is the target the first living thing in the direction it faces? }
          within: 60
          most: 1
          save: { dc: 5, against: petrification }
          uses: { max: 1, per: round }
          effects:
            - { kind: damage, formula: 3d6, type: poison, onSave: half }
            - { kind: drain, what: str, formula: "1" }
            - { kind: gear, action: break, what: ration }
  - name: Chalk Rose
    type: gear
    icon: powder
    system:
      reward: true
      slots: 0
      price: 100
      description: No vermin will cross a line drawn with it.
