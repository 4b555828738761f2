name: The Last Ladle
type: gear
icon: ladle
color: "#8c6d1f"
folder: Until the Onions Are Done
system:
  valuable: true
  slots: 3
  price: 3500
  description: Four feet long, and solid gold under sixty years of soot.
