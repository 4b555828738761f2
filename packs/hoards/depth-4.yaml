name: "Depth 4: What It Sleeps On"
icon: open-treasure-chest
description: "[[/r 4d6 * 100]] gp and [[/r 4d6 * 100]] sp, and [[/r 1d4+4]] draws."
results:
  - weight: 2
    text: "[[/r 2d6 * 100]] gp, melted into a lump."
  - document: hoards/finery
    weight: 3
  - document: hoards/riches
    weight: 8
  - document: hoards/potions-and-scrolls
    weight: 2
  - document: hoards/lesser-magic
    weight: 2
  - document: hoards/greater-magic
    weight: 3
