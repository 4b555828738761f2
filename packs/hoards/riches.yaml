name: Riches
icon: gold-bar
folder: Parts
description: "One kind of valuable, for a hoard."
results:
  - document: valuables/emerald
    weight: 2
  - document: valuables/gold-ingot
    weight: 2
  - document: valuables/jeweled-chalice
    weight: 2
  - document: valuables/royal-portrait
  - document: valuables/diamond
  - document: valuables/crown-of-a-lost-duchy
