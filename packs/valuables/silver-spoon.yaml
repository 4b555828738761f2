name: Silver Spoon
type: gear
icon: spoon
color: "#8c6d1f"
folder: Trinkets
system:
  valuable: true
  slots: 0
  price: 5
  description: Engraved with three sets of initials, two of them scratched out.
