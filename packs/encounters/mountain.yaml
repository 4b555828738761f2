name: Mountain Encounters
icon: mountains
description: >-
  For passes, crags and high pasture. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 4.
results:
  - document: monsters/kobold
    weight: 3
    text: "[[/r 2d4+11]] of them, carrying stones up to replace a landslide."
  - document: monsters/hobgoblin
    text: "[[/r 1d3+8]] of them, building a fort in order to have taken it."
  - document: monsters/orc
    weight: 4
    text: "[[/r 1d2+5]] of them, repairing a bridge, and recording who crosses it."
  - document: monsters/wolf
    weight: 3
    text: "[[/r 2d4+5]] of them, sitting in a half circle below a ledge with a cough on it."
  - document: monsters/counting-ewe
    weight: 2
    text: >-
      [[/r 3d6]] of them, filing over a stile beside a pair of empty boots. Keep the number to yourself.
  - document: monsters/berserker
    text: "[[/r 1d3+4]] of them, sitting among the pieces of a toll booth, asking if anybody saw who did it."
  - document: monsters/dragon-hatchling
    text: "[[/r 1d3+2]] of them, dragging a tinker uphill by his pans."
  - document: monsters/harpy
    weight: 2
    text: "[[/r 1d3+5]] of them, with a string of goats rising peacefully behind them."
  - document: monsters/bear
    text: "[[/r 1d2+2]] of them, tobogganing down a snowfield on stolen shields."
  - document: monsters/manticore
    text: "[[/r 1d3]] of them, calling a hermit's sins across the valley, for the echo."
  - document: monsters/air-elemental
    text: "[[/r 1d2+1]] of them, inside a shepherd's hut, which is coming down the slope."
  - document: monsters/wyvern
    text: "[[/r 1d2]] of them, menacing a milkmaid, who is screaming patiently."
  - document: monsters/banshee
    text: Just one, clearing her throat above a rope bridge.
  - document: monsters/young-dragon
    text: Just one, practicing a silhouette.
  - document: monsters/giant
    text: "[[/r 1d2+1]] of them, holding a waterfall aside and looking for where it used to go."
  - document: monsters/dragon
    text: Just one, counting the eagles, and frowning at the total.
  - document: monsters/last-winter
    text: Just one, calling toward the peaks, and getting only avalanches.
