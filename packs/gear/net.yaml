name: Net
type: gear
icon: fishing-net
folder: Tricks
system:
  slots: 1
  price: 4
  description: |
    Thrown in place of an attack. A creature your size or smaller makes a DC 3 save against a grapple,
    or is grappled.
