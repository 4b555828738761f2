name: Padded
type: armor
icon: armor-vest
folder: Suits
system:
  defense: 2
  dr: 1
  coverage:
    front: &both [upperTorso, lowerTorso]
    rear: *both
  spellFailure: 5
  slots: 1
  price: 5
  description: |
    A jacket of quilted linen. Warm, cheap, and better than a shirt.
