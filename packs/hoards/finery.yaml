name: Finery
icon: metal-bar
folder: Parts
description: "One kind of valuable, for a hoard."
results:
  - document: valuables/fly-in-amber
    weight: 2
  - document: valuables/silver-ingot
    weight: 2
  - document: valuables/string-of-pearls
    weight: 2
  - document: valuables/painted-vase
  - document: valuables/gilded-lyre
  - document: valuables/marble-bust
