name: Swamp Encounters
icon: swamp
description: >-
  For fens, bogs and mangroves. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 3.
results:
  - document: monsters/giant-mosquito
    weight: 3
    text: "[[/r 2d4+5]] of them, laboring past at waist height, with a gray-faced man wading after them."
  - document: monsters/lizardfolk
    weight: 2
    text: "[[/r 1d3+4]] of them, hurrying to finish a debate before their stones go cold."
  - document: monsters/zombie
    text: "[[/r 1d3+5]] of them, planting a row of eel catchers, heads up, a yard apart."
  - document: monsters/giant-leech
    text: "[[/r 1d3+5]] of them, conferring over a cow."
  - document: monsters/giant-toad
    text: "[[/r 1d3]] of them, with a queue."
  - document: monsters/crocodile
    text: "[[/r 1d4+1]] of them, letting you by, and noting the time."
  - document: monsters/will-o-wisp
    text: "[[/r 1d2+2]] of them, waiting brightly above a ring of bubbles."
  - document: monsters/giant-snake
    text: "[[/r 1d4+1]] of them, serving as the only dry path for the next forty feet."
  - document: monsters/hour-heron
    text: "[[/r 1d2+2]] of them, over a kingfisher stopped in mid-dive."
  - document: monsters/bog-hag
    text: Just one, pulling your lost mule out of the mire before you can ask her not to.
  - document: monsters/troll
    text: "[[/r 1d2]] of them, holding their heads underwater to bring the other gill on."
  - document: monsters/water-elemental
    text: Just one, surveying miles of dead flat mud with deep satisfaction.
  - document: monsters/banshee
    text: Just one, hoarse, asking whether you would mind doing your own.
  - document: monsters/hydra
    text: Just one, in recess, with one head slipping off to have a word with you.
