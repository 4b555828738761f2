name: Candle
type: gear
icon: candle-light
folder: Light
system:
  kind: torch
  light: { radius: 5, minutes: 120 }
  slots: 0.1
  price: 0.02
  description: |
    Two hours of just enough light to read by. It leans toward a hidden draft.
