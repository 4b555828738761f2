name: Lantern
type: gear
icon: old-lantern
folder: Light
system:
  kind: lantern
  slots: 1
  price: 10
  description: |
    Burns for four hours on a @[gear/lantern-oil]{flask of oil}, with bright light for 30 ft and dim
    light for 60.
