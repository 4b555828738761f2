name: Straw Reeve
type: monster
icon: scarecrow
color: "#4a6f78"
folder: Made Things
system:
  level: 4
  defense: 1
  size: medium
  morale: 12
  speed: 30
  immune: [poison, sleep, fear, disease, drain]
  drVersus: [{ type: bludgeoning, dr: 2 }]
  tags: [construct]
  defenses: [{ multiplier: 0.5, tags: [piercing] }]
  description: >-
    A scarecrow in a good traveling coat, much like one you might have chosen. The pole behind it is empty.
  concept: >-
    Whoever wears the hat must mind the field, and the present holder has been there eleven years.
  powers: >-
    It fights to say Your Turn. Knocking the hat off a friend is easy, but it sticks to the hand that does it,
    and destroying the straw kills the last traveler who was caught.
  tactics:
    motive: It had a wife, and was only taking a shortcut.
    role: A desperate tagger who picks the one with the least company.
    goal: Get the hat onto any head and run for the gate.
    nerve: Nothing you can do is worse than another winter.
    movement: In flapping ten-foot bounds, anywhere within the hedge and not an inch beyond.
  environment:
    kinds: [plains, town]
    text: >-
      Barley higher than your eyes, where it always knows your place and you never know its. The hedge is 100
      yards off in every direction, and the stubble is tinder.
  weaknesses:
    - kind: versatile
      text: >-
        The office comes first, and it must break off to chase any bird that lands, so a handful of crumbs
        buys a round.
      clue: In mid-lunge it wheels about, sobbing, and runs at a sparrow.
    - kind: soft
      text: Set alight, or with its coat pulled open in the wind, it takes double damage.
      clue: It clutches its lapels at each gust.
      multiplier: 2
      tags: [fire]
      circumstance: unbuttoned
  endings: >-
    Reap the whole field and the post is abolished until spring. The hat will also accept a goat, a statue or
    a willing volunteer.
  dungeon:
    kinds: [curse, watches]
    text: >-
      Underground it minds a mushroom bed or a treasury, and the owners count on thieves to keep the position
      filled.
  world:
    life: Mice live in its chest, and it stands all night facing the lights of the inn.
    origins:
      - The village has not had a bad harvest since it stopped asking where peddlers go.
      - A lord told a boy to stay there until he was sent for.
    lead: The villagers are oddly keen to tell you about the path through the barley.
  threats:
    kinds: [time, reputation]
    text: A caught character serves until relieved, and ending the custom earns a parish's hatred.
  surprises:
    - Take the hat off your friend with your own hand?
    - Fetch someone who deserves it?
    - It asks only that you carry a letter, and come a little closer to take it.
  rewards: >-
    The freed traveler has watched that road for eleven years, and saw who buried what beside it.
items:
  - name: Sickle
    type: weapon
    icon: sickle
    system:
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: slashing
  - name: Your Turn
    type: ability
    icon: crucifix
    system:
      description: >-
        It claps its hat on someone it has hit. At the first failure their feet take root, at the second their
        arms fly out, and at a third, while they stand so, the two have changed places.
      powers:
        - on: hit
          save: { dc: 4 }
          effects:
            - { kind: condition, condition: rooted, stage: 1 }
            - { kind: condition, condition: paralyzed, until: save, stage: 2 }
            - { kind: text, text: "The hat has a new head, and the old one runs for the gate.", stage: 3 }
