name: Ember Dart
type: ability
icon: fire-ray
color: "#9c4a22"
folder: Spells
system:
  description: |
    A coal flicked from the fingertips at one creature within 30 ft. It ignores Defense and never runs
    out.
  powers:
    - effects:
        - { kind: damage, formula: 1d4, type: fire }
