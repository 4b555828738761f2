name: Silver Ingot
type: gear
icon: metal-bar
color: "#8c6d1f"
folder: Finery
system:
  valuable: true
  slots: 1
  price: 100
  description: Stamped by a mint that would like it back.
