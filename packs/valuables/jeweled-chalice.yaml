name: Jeweled Chalice
type: gear
icon: jeweled-chalice
color: "#8c6d1f"
folder: Riches
system:
  valuable: true
  slots: 1
  price: 800
  description: Too knobbly to drink from without dribbling.
