name: Raw Materials
type: gear
icon: wood-pile
folder: Materials
system:
  kind: material
  slots: 1
  price: 5
  description: |
    Seasoned wood, bar iron, hide and glue: enough to craft one small thing.
