name: Will-o'-Wisp
type: monster
icon: spark-spirit
color: "#54607a"
folder: Undead
system:
  level: 3
  defense: 5
  size: tiny
  morale: 7
  speed: 50
  tags: [undead, incorporeal]
  immune: [poison, disease, sleep, paralysis, drain, trip, grapple, disarm]
  defenses:
    - { multiplier: 0, tags: [lightning] }
  description: >-
    A small, eager light bobs at the height of a child's lantern. It goes a little way, comes back, and goes
    a little way again.
  concept: >-
    The wisp knows the shortest way to everywhere, and has forgotten that people weigh anything.
  powers: >-
    Whoever heeds its This Way walks straight toward it, over whatever is between, and no rival light will
    kindle near it. It really is going where you want to go, so follow with a pole or stay lost in the dark.
  tactics:
    motive: It has never yet got a customer all the way there, and can't think where they go.
    role: A lure with the best of intentions.
    goal: See one party to the door, and be given a penny.
    nerve: Shouting makes it dim and go off, and it is back in a turn.
    movement: Dead straight, four feet above the bog, the river or the shaft.
  environment:
    kinds: [swamp, forest, cave]
    text: >-
      A mile of bright green lawn that is twelve feet deep, with a winding causeway a few inches under. The
      hats mark where the causeway isn't.
  weaknesses:
    - kind: versatile
      text: >-
        Give it anything to carry, even a ring on a thread, and it sinks and sticks where you would, and
        finds the firm way.
      clue: With a dead leaf caught on it, it went carefully round by the bridge.
    - kind: soft
      text: A pot or a helmet clapped over it holds it still, for double damage.
      clue: It shies from the jam jar in the reeds.
      multiplier: 2
      circumstance: under a pot
  endings: >-
    Arrive, and pay the penny, and it goes out with a small sigh. It waits over the drowned for days, in
    case they are only resting.
  dungeon:
    kinds: [light, illusions]
    text: >-
      It hovers encouragingly over pits, on the direct line to the treasure, and takes other lamps as a
      slight.
  world:
    life: It burns marsh gas, and spends the day in the skull of its first fare.
    origins:
      - A linkboy took a short cut, and didn't notice when he stopped needing his feet.
      - A surveyor drew a straight road on the map, and this is all of it that was built.
    lead: >-
      A bishop and the whole of his baggage set off behind it for the shrine, so they lie somewhere on one
      straight line.
  threats:
    kinds: [time, gear]
    text: The bog keeps a boot or a bundle from everyone who is pulled out.
  surprises:
    - Take its bearing, and find your own way round?
    - Recommend it to the people who are following you?
    - Pay it off, and lose the only light in the marsh?
  rewards: Until it is paid, it will ride in a jar and lean toward any place that you name.
items:
  - name: Tug at the Sleeve
    type: weapon
    icon: electric
    system:
      description: It doesn't know about that either.
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: lightning
      properties: [natural]
      slots: 0
  - name: This Way
    type: ability
    icon: lantern-flame
    system:
      description: It looks so sure.
      powers:
        - on: turnStart
          to: enemies
          within: 60
          most: 1
          save: { dc: 4, against: charm }
          effects:
            - { kind: condition, condition: charmed, until: rounds }
            - { kind: move, feet: 15, direction: toward }
        - name: Soft Going
          on: turnStart
          when: { targetHas: [charmed], ask: Has it led them into the bog? }
          to: enemies
          within: 60
          save: { dc: 4, against: trap }
          effects:
            - { kind: condition, condition: rooted, until: save }
            - { kind: gear, action: drop, what: item }
  - name: No Need for That
    type: ability
    icon: candle-light
    system:
      description: It is providing the light, thank you.
      powers:
        - on: present
          within: 120
          effects:
            - kind: interfere
              what: darkness
              text: Your tinder gives one green spark, which floats off to join the other.
  - name: Wisp in a Jar
    type: gear
    icon: mason-jar
    system:
      description: It gives a candle's light, and presses against the side nearest to where you are going.
      reward: true
      price: 300
      slots: 0.5
