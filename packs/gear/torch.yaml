name: Torch
type: gear
icon: torch
folder: Light
system:
  kind: torch
  slots: 0.25
  price: 0.1
  description: |
    Burns for an hour, with bright light for 20 ft and dim light for 40.
