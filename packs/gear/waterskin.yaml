name: Waterskin
type: gear
icon: waterskin
folder: Camp
system:
  slots: 0.5
  price: 0.5
  description: |
    A day's water. Poured on a floor, it finds the cracks around a trapdoor.
