name: Cave Encounters
icon: cave-entrance
description: >-
  For natural caverns and old mines. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 3.
results:
  - document: monsters/kobold
    weight: 3
    text: "[[/r 2d6+6]] of them, weighing a stalactite, with a drip allowance."
  - document: monsters/goblin
    weight: 2
    text: "[[/r 2d4+7]] of them, fishing down a shaft, with the smallest as bait."
  - document: monsters/wick-moth
    weight: 2
    text: >-
      [[/r 2d6]] of them, wheeling over a chasm in a way that looks just like a bridge with lamps.
  - document: monsters/gossip-cap
    text: "[[/r 2d4]] of them, doing both halves of a marriage that ended badly."
  - document: monsters/giant-mosquito
    text: "[[/r 2d4+5]] of them, asleep on the wall, full of something blue."
  - document: monsters/giant-bat
    weight: 2
    text: "[[/r 2d6+4]] of them, passing a limp pilgrim from foot to foot along the roof."
  - document: monsters/fire-beetle
    text: "[[/r 1d3+5]] of them, rescuing a furious kobold from his own home."
  - document: monsters/troglodyte
    text: "[[/r 1d3+3]] of them, standing round a dead badger in silent admiration."
  - document: monsters/dragon-hatchling
    text: "[[/r 1d3+1]] of them, counting to two, over and over."
  - document: monsters/gray-ooze
    text: "[[/r 1d3+3]] of them, leaving a vein of copper across a sleeping bear."
  - document: monsters/giant-spider
    text: "[[/r 1d2+2]] of them, rehearsing a cry for help, and getting the arms wrong."
  - document: monsters/bear
    text: Just one, backing toward you with its head stuck in a helmet.
  - document: monsters/ogre
    text: "[[/r 1d2+1]] of them, turning cheeses, and a prisoner."
  - document: monsters/owlbear
    text: "[[/r 1d2]] of them, glaring up at a drip."
  - document: monsters/troll
    text: Just one, dropping a rock on its own foot, thoughtfully, again.
  - document: monsters/basilisk
    text: "[[/r 1d3]] of them, hurrying after an echo, as chalk bats patter down."
  - document: monsters/hydra
    text: Just one, stuck at a fork, with heads down both tunnels.
  - document: monsters/earth-elemental
    text: Just one, edging along with the roof of the passage, asking if you are busy.
  - document: monsters/dragon
    text: Just one, measuring a pool that holds the only two blind golden carp.
