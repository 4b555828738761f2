name: Spyglass
type: gear
icon: spyglass
folder: Tools
system:
  slots: 0.5
  price: 100
  description: |
    Counts the sentries from half a mile off.
