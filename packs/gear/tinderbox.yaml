name: Tinderbox
type: gear
icon: flint-spark
folder: Light
system:
  slots: 0
  price: 0.5
  description: |
    Flint, steel and charred linen. Starts a fire in a minute, or in ten if everything is wet.
