name: Desert Encounters
icon: desert
description: >-
  For dunes and salt pans. Most of these can be seen from far off. The numbers suit four characters of level
  4.
results:
  - document: monsters/gnoll
    weight: 4
    text: "[[/r 1d3+5]] of them, turning a signpost for the well by a few degrees."
  - document: monsters/insect-swarm
    text: "[[/r 1d3+3]] of them, delivering rival ultimatums to a pair of stone legs."
  - document: monsters/giant-ant
    text: "[[/r 1d3+3]] of them, putting up a scarecrow dressed as a tax collector."
  - document: monsters/giant-scorpion
    weight: 2
    text: "[[/r 1d2]] of them, sweeping a floor for the evening, and practicing with a dead cactus."
  - document: monsters/mummy
    text: >-
      [[/r 1d2+2]] of them, walking after a caravan that has one of their jars, with a chapter streaming in the wind.
  - document: monsters/basilisk
    text: "[[/r 1d2+1]] of them, gazing at a chalk gazelle, and nudging it."
  - document: monsters/manticore
    text: "[[/r 1d3]] of them, following two merchants who are no longer speaking."
  - document: monsters/young-dragon
    text: Just one, asking a lone survivor whether he would say "scourge", exactly.
  - document: monsters/walking-oasis
    text: Just one, settling its sand a little way ahead, with the water still sloshing.
  - document: monsters/fire-elemental
    text: Just one, touring the provinces, a thornbush at a time.
  - document: monsters/sphinx
    text: Just one, sitting on a philosopher while he thinks.
  - document: monsters/great-worm
    text: Just one, surfacing to let a chimney sweep out.
