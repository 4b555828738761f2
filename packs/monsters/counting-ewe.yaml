name: Counting Ewe
type: monster
icon: sheep
color: "#6f458a"
folder: Oddities
system:
  level: 2
  defense: 2
  size: medium
  morale: 6
  speed: 30
  immune: [sleep, disarm]
  resistsWell: [trip]
  tags: [beast]
  defenses: [{ multiplier: 0.5, tags: [bludgeoning] }]
  description: >-
    Some sheep are jumping over a low wall, one after another. There is a brownish stain round their mouths.
  concept: Carnivorous sheep, which hunt by being counted.
  powers: >-
    The GM never volunteers their number, and whoever asks must save against And Another. Counting anything
    else in their sight, such as arrows or companions, does the same.
  tactics:
    motive: Grass has never really satisfied them.
    role: Some keep up the jumping while the others come round behind the sleepers.
    goal: Graze on somebody who won't wake.
    nerve: Faced with anyone alert and shouting, they are sheep.
    movement: In a loop, over the wall and back through the gate, evenly spaced.
  environment:
    kinds: [plains, mountain]
    text: >-
      A warm hillside of deep thyme, with a stile in the wall and a quarry just beyond it. The shepherd's hut
      has a dinner gong.
  weaknesses:
    - kind: versatile
      text: >-
        Each must go wherever the one in front went, so turn or carry off the leader and the flock follows,
        even over the edge.
      clue: They all hop at one spot in the field where a hurdle used to be.
  endings: >-
    Any dog can pen them in a minute. Sleepers who are found in time have lost only hair, boots and a toe or
    two.
  dungeon:
    kinds: [rest, blocksPath]
    text: >-
      They file past the camp all night at the edge of the firelight, for the benefit of whoever is on watch.
  world:
    life: They take a tinker or two a month, and never sleep themselves.
    origins:
      - They strayed out of an insomniac's head by a gate he left open.
      - Wolves wore the clothing for too many generations.
    lead: >-
      Five assessors have gone up to value the same flock, and the farmer, who can't count, has never been
      taxed.
  threats:
    kinds: [time, treasure]
    text: >-
      You wake hours later with the torches out, and for a week you nod off when dividing loot.
  surprises:
    - Fight without knowing whether it is five or fifty?
    - Is everybody here, and who is going to check?
    - The bounty is paid by the head.
  rewards: >-
    A pillow of the fleece gives a night's rest in four hours, and a sentry who is handed the tally stick is
    as good as drugged.
items:
  - name: Flat Yellow Teeth
    type: weapon
    icon: front-teeth
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: bludgeoning
      properties: [natural]
      slots: 0
  - name: And Another
    type: ability
    icon: night-sleep
    system:
      description: Rolled by any character whose player asks how many there are, or counts them.
      powers:
        - free: true
          when: { ask: "Has the target counted them, or asked how many there are?" }
          within: 120
          save: { dc: 4, against: sleep }
          effects:
            - { kind: condition, condition: asleep }
  - name: Filing Past
    type: ability
    icon: sheep
    system:
      description: Whoever is on watch daren't look, and daren't look away.
      powers:
        - on: present
          within: 120
          effects:
            - kind: interfere
              what: rest
              text: Small hooves go by in the dark, one set after another, and nobody dares to drop off.
  - name: Fleece Pillow
    type: gear
    icon: sleeping-bag
    system:
      reward: true
      slots: 1
      price: 120
      description: Four hours on it are as good as eight.
  - name: Tally Stick
    type: gear
    icon: wood-stick
    system:
      reward: true
      slots: 0
      price: 50
      description: Ask a sentry to check the total.
      powers:
        - within: 5
          most: 1
          save: { dc: 4, against: sleep }
          uses: { consumes: item }
          effects:
            - { kind: condition, condition: asleep }
