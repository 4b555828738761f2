name: Cellars of the Last Ladle
icon: garlic
description: >-
  Company in the starter delve, for its four characters of level 2. It costs them time, and none of it has to
  be a fight.
results:
  - document: monsters/goblin
    weight: 2
    text: "[[/r 1d3]] of them, sent for a bay leaf. They don't know what one is, and will take anything."
  - document: monsters/giant-rat
    text: Just one, with a gold coin, offering to lead the way to the cistern.
  - document: monsters/wick-moth
    text: "[[/r 1d2]] of them, down from the chimney and in love with your torch."
  - document: monsters/skeleton
    text: Just one, in a nightcap, looking for someone to complain to about the noise.
  - document: monsters/gossip-cap
    text: Just one, newly sprouted, asking in Hob's voice whether inspector goes with turnip.
