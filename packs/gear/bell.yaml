name: Bell and Twine
type: gear
icon: ringing-bell
folder: Tricks
system:
  slots: 0.25
  price: 1
  description: |
    Strung across a passage, it keeps watch while everyone sleeps.
