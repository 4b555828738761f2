name: String of Pearls
type: gear
icon: pearl-necklace
color: "#8c6d1f"
folder: Finery
system:
  valuable: true
  slots: 0
  price: 150
  description: Forty pearls and one baby tooth.
