name: Water Encounters
icon: waves
description: >-
  For rivers, lakes and shores. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 4.
results:
  - document: monsters/giant-mosquito
    weight: 2
    text: "[[/r 2d4+6]] of them, hatching from the bilge, and drying their wings along the rail."
  - document: monsters/latch-crab
    weight: 2
    text: "[[/r 1d4+8]] of them, coming ashore in the pieces of a wrecked pay chest."
  - document: monsters/pirate
    text: "[[/r 2d4+6]] of them, ten feet up the beach, arguing about where the tide comes to."
  - document: monsters/lizardfolk
    weight: 2
    text: "[[/r 1d3+5]] of them, on a raft with a bonfire on it, burning the raft."
  - document: monsters/giant-leech
    text: "[[/r 1d3+6]] of them, following the boat, listening to somebody's cough."
  - document: monsters/crocodile
    text: "[[/r 1d3+4]] of them, lying below the spot where you filled your skins yesterday."
  - document: monsters/harpy
    text: "[[/r 1d3+5]] of them, lifting the crew out of a fishing boat, one at a time, like oysters."
  - document: monsters/hour-heron
    text: "[[/r 1d3+3]] of them, at the ferry, where the passengers have been about to arrive since dawn."
  - document: monsters/bog-hag
    text: "[[/r 1d4]] of them, bailing your boat from underneath, no trouble at all."
  - document: monsters/drowned-bell
    text: Just one, climbing the slipway, with the tide standing up behind it.
  - document: monsters/water-elemental
    text: Just one, taking the top ten feet off a lighthouse.
  - document: monsters/hydra
    text: Just one, under the bridge, hearing a petition from the ducks.
  - document: monsters/cyclops
    text: Just one, on the horizon, reaching for your sail.
