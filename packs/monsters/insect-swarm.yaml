name: Insect Swarm
type: monster
icon: cricket
color: "#5f7a2f"
folder: Vermin
system:
  level: 3
  defense: 1
  size: large
  morale: 11
  speed: 30
  tags: [vermin, swarm]
  immune: [trip, shove, disarm, grapple, charm]
  defenses:
    - { multiplier: 0.5, tags: [slashing, piercing] }
  description: >-
    A brown cloud comes over the hill with a noise like frying. It halts, and forms the words LET THEM GO.
  concept: >-
    A plague of locusts, sent against a tyrant three thousand years ago, is still looking for whoever is in
    charge.
  powers: >-
    It Descends on everyone near it, and eats a ration from each who can't beat it off. It bites only the
    one who seems to be giving orders, so fight with no leader or choose who is to look like one.
  tactics:
    motive: It can't go home until somebody in authority gives in.
    role: Weather, with a demand.
    goal: Hear a ruler say that they may go, whoever they were.
    nerve: It was sent by someone much more frightening than you.
    movement: Downwind, toward crowns, tall hats and raised voices.
  environment:
    kinds: [desert, plains, ruin]
    text: >-
      A threshing floor among stripped fields, with heaps of damp chaff that would smoke well. The cistern
      has room for three heads above water.
  weaknesses:
    - kind: versatile
      text: Defer loudly to someone else, or to a scarecrow, and it moves to them next round.
      clue: It has eaten everything in the village but the clothes of the servants.
    - kind: soft
      text: Fire deals double damage, and thick smoke parts it.
      clue: There is a neat round hole in it above each chimney.
      multiplier: 2
      tags: [fire]
      circumstance: in thick smoke
  endings: >-
    Anyone with a real title can end it by relenting, and must then free everyone in their service.
    Otherwise it moves on when the food is gone.
  dungeon:
    kinds: [senses, blocksPath]
    text: >-
      It fills the throne room from floor to vault, and nothing can be heard within three doors of it.
  world:
    life: It eats a parish a week, and settles at night on statues of kings.
    origins:
      - The tyrant gave in after the frogs, and nobody told it.
      - The prophet gave it the wrong address.
    lead: The frogs, the boils and the darkness are said to be a few days behind.
  threats:
    kinds: [gear, noise]
    text: It leaves you the buckles of your food bags.
  surprises:
    - Who here is in charge?
    - Bow to the baron in front of it?
    - The people it came to free are still down there, and still at work.
  rewards: A handful of stragglers in a box, ready to be sent against somebody.
items:
  - name: Ten Thousand Bites
    type: weapon
    icon: cricket
    system:
      description: They get inside the visor, and can't get out.
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: In the Eyes
          on: hit
          save: { dc: 4, against: blindness }
          effects:
            - { kind: condition, condition: blind, until: rounds }
  - name: Descends
    type: ability
    icon: wheat
    system:
      description: You can hear your pack being chewed.
      powers:
        - on: turnStart
          to: enemies
          within: 10
          save: { dc: 4, against: blast }
          effects:
            - { kind: gear, action: break, what: ration }
  - name: Small Plague
    type: gear
    icon: locked-box
    system:
      description: Name someone in authority, and lift the lid.
      reward: true
      price: 60
      slots: 0.25
      powers:
        - within: 60
          most: 1
          save: { dc: 4, against: blindness }
          uses: { consumes: item }
          effects:
            - { kind: condition, condition: blind, until: save }
