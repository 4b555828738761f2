name: Marble Bust
type: gear
icon: stone-bust
color: "#8c6d1f"
folder: Finery
system:
  valuable: true
  slots: 4
  price: 400
  description: A forgotten tax collector, by a great sculptor who hated him.
