name: "Depth 3: The Sealed Vault"
icon: open-treasure-chest
description: "[[/r 4d6 * 40]] gp and [[/r 2d6 * 100]] sp, and [[/r 1d4+2]] draws."
results:
  - weight: 2
    text: "[[/r 2d6 * 50]] gp in funeral urns."
  - document: hoards/finery
    weight: 6
  - document: hoards/riches
    weight: 5
  - document: hoards/potions-and-scrolls
    weight: 3
  - document: hoards/lesser-magic
    weight: 2
  - document: hoards/greater-magic
    weight: 2
