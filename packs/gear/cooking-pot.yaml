name: Cooking Pot
type: gear
icon: cooking-pot
folder: Camp
system:
  slots: 1
  price: 1
  description: |
    Iron, with a lid. Carries live coals, acid or a small angry animal.
