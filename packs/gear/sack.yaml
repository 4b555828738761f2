name: Sack
type: gear
icon: swap-bag
folder: Camp
system:
  slots: 0
  price: 0.1
  description: |
    Weighs nothing while it is empty. What goes into it takes its own slots.
