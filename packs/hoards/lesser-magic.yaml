name: Lesser Magic
icon: gem-pendant
folder: Parts
description: "One magic item, for a hoard."
results:
  - document: magic/bailiffs-knocker
  - document: magic/cell-door
  - document: magic/curfew-snuffer
  - document: magic/flatterer
  - document: magic/goose-crown
  - document: magic/hedgehog-jerkin
  - document: magic/herons-patience
  - document: magic/martyrs-undershirt
  - document: magic/pickpockets-glove
  - document: magic/second-opinion
  - document: magic/seven-yard-boots
  - document: magic/sextons-spade
