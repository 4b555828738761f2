name: Lantern
type: gear
icon: old-lantern
system:
  kind: lantern
  slots: 1
  price: 10
  description: |
    Burns for four hours on a @[gear/lantern-oil]{flask of oil}.
