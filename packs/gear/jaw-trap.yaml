name: Jaw Trap
type: gear
icon: wolf-trap
folder: Tricks
system:
  slots: 1
  price: 5
  description: |
    Takes a dungeon turn to set and hide. Whatever steps in it takes [[/r 1d6]] damage and is grappled.
