name: Leather
type: armor
icon: leather-vest
folder: Suits
system:
  defense: 2
  dr: 2
  coverage:
    front: &both [upperTorso, lowerTorso]
    rear: *both
  spellFailure: 10
  slots: 1
  price: 10
  description: |
    Hide boiled hard and shaped to the chest and belly.
