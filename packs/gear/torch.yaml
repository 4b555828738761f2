name: Torch
type: gear
icon: torch
system:
  kind: torch
  slots: 0.25
  price: 0.1
  description: |
    Burns for an hour.
