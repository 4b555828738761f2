name: Kobold
type: monster
icon: miner
color: "#8a6a2a"
folder: Folk
system:
  level: 0
  defense: 2
  size: small
  morale: 6
  speed: 30
  resistsWell: [grapple, falling rock]
  description: >-
    A scaly little miner with a candle stuck to its brow. It is looking not at you but at the roof above
    you.
  concept: >-
    Kobolds have already loosened every ceiling in the place, and are only waiting for you to stand under
    one.
  powers: >-
    Custom obliges a kobold to rap three times, a round before it Knocks Out the Prop. You can scatter,
    or grab the kobold and hold it under the same slab.
  tactics:
    motive: Your heavy boots are ruining a beautiful seam.
    role: Sappers who give ground in order to choose yours.
    goal: Herd intruders into the worked-out gallery and close it behind them.
    nerve: Cornered on solid rock with nothing rigged, they surrender immediately.
    movement: In single file along one exact, winding line across the floor.
  environment:
    kinds: [dungeon, cave, mountain]
    text: >-
      A gallery forested with pit props, a third of them sawn through. An ore cart waits at the top of
      the incline, with room for two and no brake.
  weaknesses:
    - kind: versatile
      text: >-
        Rap three times on any timber and every kobold in earshot spends its next action diving for cover.
      clue: A dropped bucket bounces thrice down a shaft, and the whole shift vanishes.
  endings: >-
    They will trade peace for sound oak beams. Intruders they have walled in are dug out after three days,
    if they can be heard apologizing.
  dungeon:
    kinds: [tunnels, blocksPath]
    text: >-
      Each night they collapse one corridor and open another, so last week's map is a historical document.
  world:
    life: Blind fish and tallow make up the diet; bed is a slot in the rock, cut to measure.
    origins:
      - They are what becomes of children sent down the mines.
      - The mountain makes them to let out its aches.
    lead: Knocking has been heard beneath the castle keep, so far only in twos.
  threats:
    kinds: [time, gear]
    text: >-
      A fall takes six dungeon turns to clear, and flattens whatever pack was dropped in the scramble.
  surprises:
    - They retreat across an inviting, open floor, and you must decide how closely to follow.
    - Cut a prop yourself, not knowing what else it holds up?
    - >-
      Their own crew is trapped behind a fall, and you are the only ones big enough to lift the beam.
  rewards: >-
    For a pound of real wax, a foreman will dig you a door into any room you can point toward.
items:
  - name: Short Pick
    type: weapon
    icon: war-pick
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
  - name: Knock Out the Prop
    type: ability
    icon: falling-rocks
    system:
      description: Three raps of warning, and then a 10-foot square of ceiling comes down.
      formula: 1d6
      damageType: bludgeoning
      save: { dc: 4, against: falling rock }
      condition: prone
      uses: { max: 1 }
