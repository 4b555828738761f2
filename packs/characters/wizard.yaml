name: Maud the Unfinished
type: character
icon: witch-face
color: "#44549c"
system:
  abilities: { str: 9, dex: 12, con: 10, int: 16, wis: 11, cha: 12 }
  xp: 2000
  coins: { gp: 20 }
  description: |
    She left the college one examination short, and took the examination with her.

    **To play her:** stay behind someone large. Put a high die in Strain while the day is young, and spend
    everything on the @[abilities/lullaby] that matters.
items:
  - { from: classes/wizard, system: { level: 2 } }
  - abilities/ember-dart
  - abilities/lullaby
  - abilities/door-for-a-moment
  - weapons/quarterstaff
  - gear/scroll-of-knit
  - gear/chalk
  - { from: gear/ration, system: { quantity: 4 } }
  - { from: gear/torch, system: { quantity: 4 } }
