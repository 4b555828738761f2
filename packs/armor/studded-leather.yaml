name: Studded Leather
type: armor
icon: leather-armor
folder: Suits
system:
  defense: 2
  dr: 3
  coverage:
    front: &both [upperTorso, lowerTorso]
    rear: *both
  spellFailure: 15
  slots: 1
  price: 25
  description: |
    Leather with close rows of rivets to turn an edge.
