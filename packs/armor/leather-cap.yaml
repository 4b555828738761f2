name: Leather Cap
type: armor
icon: light-helm
folder: Pieces
system:
  defense: 1
  dr: 2
  coverage:
    front: &both [skull]
    rear: *both
  slots: 0
  price: 2
  description: |
    Enough for a low beam or a thrown stone.

    A single piece counts only under Dodge & Parry, where it adds to what else is worn.
