name: Until the Onions Are Done
pages:
  - { file: packs/delve/onions.md, name: Before You Start }
  - name: Map
    image: systems/pennetra/assets/onions-keyed.svg
    caption: The cellars of the Last Ladle. One square is 5 ft, and S is a secret door.
  - { file: packs/delve/onions-rooms.md, split: true }
