name: Helm
type: armor
icon: viking-helmet
folder: Pieces
system:
  defense: 1
  dr: 6
  coverage:
    front: &both [skull]
    rear: *both
  spellFailure: 5
  slots: 1
  price: 20
  description: |
    A steel cap that leaves the face open. It takes a @[armor/visor]{visor}.

    A single piece counts only under Dodge & Parry, where it adds to what else is worn.
