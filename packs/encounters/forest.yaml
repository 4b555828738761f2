name: Forest Encounters
icon: forest
description: >-
  For woods and the roads through them. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 2.
results:
  - document: monsters/gossip-cap
    weight: 2
    text: "[[/r 1d6]] of them, in a ring, passing round a poacher's alibi."
  - document: monsters/bandit
    weight: 4
    text: "[[/r 1d3+5]] of them, propping up hats and broom handles in the bushes, not quite ready for you."
  - document: monsters/wolf
    weight: 4
    text: "[[/r 1d3+4]] of them, walking behind a peddler, who greets you with great enthusiasm."
  - document: monsters/giant-spider
    weight: 2
    text: "[[/r 1d2+2]] of them, working a woodcutter, who chops the same notch and waves."
  - document: monsters/boar
    text: "[[/r 1d4]] of them, wedged between birches, and thinking about it."
  - document: monsters/will-o-wisp
    text: "[[/r 1d2+1]] of them, halfway across a ravine, looking back."
  - document: monsters/bear
    weight: 2
    text: "[[/r 1d2+1]] of them, sitting on a knight, and working at the straps."
  - document: monsters/werewolf
    text: "[[/r 1d2]] of them, changing behind a holly bush, with their clothes folded on a stump."
  - document: monsters/owlbear
    text: "[[/r 1d2]] of them, directly overhead, and so far only listening."
  - document: monsters/hive-knight
    text: Just one, kneeling in vigil before a lime tree in flower.
  - document: monsters/knight
    text: Just one, trapped since Tuesday by a ring of daisies.
  - document: monsters/bog-hag
    text: Just one, with a basket, a spare pair of dry socks, and your size.
  - document: monsters/walking-oak
    text: Just one, standing over a gate, stroking it.
  - document: monsters/last-winter
    text: Just one, hiding in a fir plantation from a thrush.
