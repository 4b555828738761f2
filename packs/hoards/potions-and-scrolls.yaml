name: Potions and Scrolls
icon: potion-ball
folder: Parts
description: "One thing to use up, for a hoard."
results:
  - document: gear/healing-potion
    weight: 5
  - document: magic/bottled-temper
  - document: magic/tasters-friend
  - document: magic/troll-broth
  - document: magic/unlabeled-bottle
  - document: magic/wallflower-cordial
  - document: gear/scroll-of-beneath-notice
  - document: gear/scroll-of-door-for-a-moment
  - document: gear/scroll-of-furnace-door
  - document: gear/scroll-of-knit
  - document: gear/scroll-of-lullaby
