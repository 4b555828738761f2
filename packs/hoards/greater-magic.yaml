name: Greater Magic
icon: big-diamond-ring
folder: Parts
description: "One magic item, for a deep hoard."
results:
  - document: magic/creditor
  - document: magic/doctor-leech
  - document: magic/dragons-pipe
  - document: magic/generals-breastplate
  - document: magic/gorgons-lorgnette
  - document: magic/gossips-bow
  - document: magic/headsmans-regret
  - document: magic/landladys-poker
  - document: magic/late-sergeants-mail
  - document: magic/nursery-bell
  - document: magic/ring-of-next-week
  - document: magic/tea-time-watch
