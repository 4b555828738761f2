name: Bedroll
type: gear
icon: sleeping-bag
folder: Camp
system:
  slots: 1
  price: 0.5
  description: |
    Two blankets and an oilcloth. Also good for smothering a fire or muffling a bell.
