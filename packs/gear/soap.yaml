name: Soap
type: gear
icon: soap
folder: Camp
system:
  slots: 0
  price: 0.1
  description: |
    Takes off a scent that something is following, eases a stuck ring, and holds the shape of a key.
