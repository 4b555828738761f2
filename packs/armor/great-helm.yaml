name: Great Helm
type: armor
icon: heavy-helm
folder: Pieces
system:
  defense: 1
  dr: 6
  coverage:
    front: &both [face, skull]
    rear: *both
  spellFailure: 10
  slots: 1
  price: 45
  description: |
    A steel bucket over the whole head.

    A single piece counts only under Dodge & Parry, where it adds to what else is worn.
