name: Ivory Comb
type: gear
icon: comb
color: "#8c6d1f"
folder: Trinkets
system:
  valuable: true
  slots: 0
  price: 20
  description: A gray hair is still wound round one tooth.
