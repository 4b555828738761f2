name: Ember Dart
type: ability
icon: fire-ray
color: "#9c4a22"
folder: Spells
system:
  description: |
    Flick a coal from your fingertips at one creature. It never misses.

    It also lights a candle, a fuse or a thatched roof.
  powers:
    - spell: true
      within: 30
      most: 1
      effects:
        - { kind: damage, formula: 1d6 + @force, type: fire }
