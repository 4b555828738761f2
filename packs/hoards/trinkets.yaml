name: Trinkets
icon: gems
folder: Parts
description: "One kind of valuable, for a hoard."
results:
  - document: valuables/silver-spoon
    weight: 2
    text: "[[/r 1d6]] of them."
  - document: valuables/agate
    weight: 2
    text: "[[/r 1d6]] of them."
  - document: valuables/ivory-comb
    weight: 2
  - document: valuables/box-of-pepper
  - document: valuables/silver-candlestick
  - document: valuables/bolt-of-silk
