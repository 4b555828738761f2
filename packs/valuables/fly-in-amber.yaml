name: Fly in Amber
type: gear
icon: amber-mosquito
color: "#8c6d1f"
folder: Finery
system:
  valuable: true
  slots: 0
  price: 75
  description: It looks as if it had been about to say something.
