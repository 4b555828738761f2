name: Silver Candlestick
type: gear
icon: candle-holder
color: "#8c6d1f"
folder: Trinkets
system:
  valuable: true
  slots: 1
  price: 40
  description: One of a pair, with a dent the shape of a forehead.
