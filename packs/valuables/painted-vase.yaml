name: Painted Vase
type: gear
icon: porcelain-vase
color: "#8c6d1f"
folder: Finery
system:
  valuable: true
  slots: 2
  price: 200
  description: Thin enough to read through. It won't survive a fall.
