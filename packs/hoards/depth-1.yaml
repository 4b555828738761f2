name: "Depth 1: Under the Floor"
icon: open-treasure-chest
description: "[[/r 2d6 * 10]] gp, [[/r 3d6 * 10]] sp and [[/r 1d6 * 20]] cp, and [[/r 1d3+1]] draws."
results:
  - weight: 3
    text: "[[/r 1d6 * 10]] gp in a boot."
  - document: hoards/trinkets
    weight: 8
  - document: hoards/finery
    weight: 4
  - document: hoards/potions-and-scrolls
    weight: 4
  - document: hoards/lesser-magic
