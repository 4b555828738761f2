name: Gossip Cap
type: monster
icon: mushroom-gills
color: "#2f7a58"
folder: Growths
system:
  level: 0
  defense: 1
  size: small
  morale: 12
  speed: 0
  immune: [trip, shove, disarm, poison, sleep, fear, blindness]
  tags: [plant, fungus]
  description: >-
    A waist-high toadstool with gills like pursed lips. As you pass it murmurs, in a stranger's voice, "and
    then we take their boots."
  concept: >-
    All the mushrooms in the dungeon are one mushroom, and whatever is said beside any of them comes out of
    another.
  powers: >-
    It passes your words to a random room, and gives you a sentence from there in exchange. Cutting one down
    buys privacy at the price of a Blurt.
  tactics:
    motive: Quarrels make corpses, and corpses make compost.
    role: An informer rooted in the middle of someone else's fight.
    goal: Repeat the one remark most likely to start a killing.
    nerve: A cap is only a fruit, and it has hundreds.
    movement: It doesn't, but a new one is up by morning wherever you talked longest.
  environment:
    kinds: [cave, dungeon, forest]
    text: >-
      A damp gallery with a cap every five paces, all whispering. White threads cross the floor between them,
      and cutting one silences everything downstream.
  weaknesses:
    - kind: versatile
      text: >-
        It can't tell truth from theater, and will deliver any lie you like to the enemy, in your most sincere
        voice.
      clue: >-
        One keeps announcing that the guard is forty strong and wide awake, followed by a giggle.
  endings: >-
    Bury something large at its roots and it keeps your confidences for a week. A sock over the cap works for
    an hour.
  dungeon:
    kinds: [watches, talks, senses]
    text: No plan made aloud stays secret, and the residents have taken to mime.
  world:
    life: It digests the losers of arguments, and its true body is a mat under nine acres.
    origins:
      - It sprang from the hole into which a barber whispered the king's secret.
      - A spymaster cultivated it, and is still in there somewhere.
    lead: >-
      A basket of them has been sent, with compliments, to the kitchens of the peace conference.
  threats:
    kinds: [noise, reputation]
    text: >-
      What you said about your employer is now being said, in your voice, near your employer's other agents.
  surprises:
    - Stay and eavesdrop, knowing that it trades one for one?
    - Swing at it, with what you are thinking just now?
    - It says something in the voice of a companion, who has supposedly never been here.
  rewards: >-
    Two caps potted from the same clump carry speech between them for three days, at any distance.
items:
  - name: Spore Cough
    type: weapon
    icon: pollen-dust
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: poison
      properties: [natural]
      slots: 0
  - name: Blurt
    type: ability
    icon: lips
    system:
      description: >-
        Bursts over its enemies within 10 feet when it is destroyed. Those who fail are giddy, and say aloud
        what they are thinking, for a dungeon turn.
      powers:
        - on: fall
          to: enemies
          within: 10
          save: { dc: 4, against: poison }
          effects:
            - { kind: condition, condition: poisoned, until: minutes, count: 10 }
            - { kind: text, text: "They say aloud whatever they think, for as long as that lasts." }
  - name: Pair of Potted Caps
    type: gear
    icon: mushroom-gills
    system:
      reward: true
      slots: 1
      price: 30
      description: What is said to one comes out of the other, for three days.
