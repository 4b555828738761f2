name: "Depth 2: Behind a Locked Door"
icon: open-treasure-chest
description: "[[/r 4d6 * 15]] gp and [[/r 4d6 * 20]] sp, and [[/r 1d3+2]] draws."
results:
  - weight: 2
    text: "[[/r 2d6 * 20]] gp in a pay chest."
  - document: hoards/trinkets
    weight: 3
  - document: hoards/finery
    weight: 8
  - document: hoards/riches
  - document: hoards/potions-and-scrolls
    weight: 4
  - document: hoards/lesser-magic
    weight: 2
