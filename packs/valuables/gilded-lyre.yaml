name: Gilded Lyre
type: gear
icon: lyre
color: "#8c6d1f"
folder: Finery
system:
  valuable: true
  slots: 1
  price: 250
  description: It hums when anyone runs.
