name: Slippery
type: feature
icon: dodge
folder: Thief Features
system:
  description: |
    You resist traps, blasts and grapples well, with a d8 in place of a d6.

    *House ruling,* like all of the @[classes/thief].
  resistsWell: [trap, blast, grapple]
