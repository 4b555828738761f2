name: Lantern Oil
type: gear
icon: round-bottom-flask
folder: Light
system:
  kind: oil
  slots: 0.5
  price: 1
  description: |
    One flask keeps a @[gear/lantern]{lantern} lit for four hours.
