name: Bog Hag
type: monster
icon: witch-face
color: "#8a6a2a"
folder: Folk
system:
  level: 6
  defense: 2
  size: medium
  morale: 8
  speed: 30
  resistsWell: [charm, grapple, drain]
  tags: [fey]
  defenses: [{ multiplier: 0, tags: [drowning] }]
  description: >-
    A tiny grandmother, up to her waist in black water and quite comfortable. She says that you look frozen,
    and that she has just the thing.
  concept: Her gifts are real, useful and free, and each is a handle by which she can pick you up.
  powers: >-
    She offers exactly what the party lacks. She can Take It Back from anyone who accepted, and the wound she
    healed reopens, or the rope she lent is gone in mid-climb.
  tactics:
    motive: She wants to be needed, permanently.
    role: A patron who turns up at your worst moment with a basket.
    goal: Become so necessary that you bring her a child to raise.
    nerve: She sinks out of sight when nobody present has taken anything of hers.
    movement: Under the peat, surfacing in any standing water wider than a bucket.
  environment:
    kinds: [swamp, forest, water]
    text: >-
      A hut on a floating mat of moss, which tilts toward the heaviest visitor. Jars crowd the shelves, each
      holding someone's thanks, and they break easily.
  weaknesses:
    - kind: versatile
      text: >-
        Pay her, even a penny pushed into her apron, and the gift becomes a purchase that she has no hold on.
      clue: Her pockets are sewn shut, and she backs away from an open purse.
    - kind: soft
      text: Hauled onto a dry floor, or scorched, she cracks like old mud and takes double damage.
      clue: She will come as far as the doorstep only when it is raining.
      multiplier: 2
      tags: [fire]
      circumstance: on dry ground
  endings: >-
    Do her a kindness she did not ask for and she flees the district. Those she overcomes are nursed back to
    health, devotedly, for years.
  dungeon:
    kinds: [healing, talks]
    text: She keeps the only safe, warm room on the level, with soup on.
  world:
    life: She sucks eels out of their skins, and sleeps face down at the bottom of the pond.
    origins:
      - She was given to the bog as an offering, and has been giving ever since.
      - She is a fairy godmother whose godchildren all grew up.
    lead: >-
      Every baby in Withy End for forty years was delivered by the same midwife, who never charged.
  threats:
    kinds: [gear, scores]
    text: >-
      Things she has mended fail when she likes, and each favor leaves you a point of Wisdom more trusting
      until it is paid for.
  surprises:
    - Your friend is at 0 HP, and she is holding out a spoon.
    - Smash the jars, and undo every cure she ever worked?
    - One of you took something from her last week and has not mentioned it.
  rewards: >-
    Bought fairly, her bog butter heals 2d6, and her will-o'-the-wisp knows every firm path in the marsh.
items:
  - name: Iron Nails
    type: weapon
    icon: grasping-claws
    system:
      penetration: 6
      damageDie: 8
      flatDamage: 5
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
  - name: Take It Back
    type: ability
    icon: voodoo-doll
    system:
      description: >-
        At any distance, against someone who has accepted a gift from her. Something that she mended fails too.
      powers:
        - when: { ask: "Has the target accepted a gift from her, and not paid for it?" }
          most: 1
          save: { dc: 5 }
          effects:
            - { kind: damage, formula: 2d6, type: curse, onSave: half }
            - { kind: condition, condition: wounded }
            - { kind: gear, action: break, what: item }
  - name: Just the Thing
    type: ability
    icon: cooking-pot
    system:
      description: A spoonful for whoever looks worst. She won't hear of payment.
      powers:
        - when: { ask: Does the target open wide? }
          within: 5
          most: 1
          effects:
            - { kind: heal, formula: 2d6 }
            - { kind: drain, what: wis, formula: "1", until: cured }
  - name: Bog Butter
    type: gear
    icon: cooking-pot
    system:
      reward: true
      slots: 0
      price: 60
      description: Safe to eat only if it was paid for.
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: heal, formula: 2d6 }
