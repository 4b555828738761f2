name: Yesterday's Feet
type: ability
icon: footsteps
color: "#5a4a7a"
folder: Spells
system:
  description: |
    The floor shows who has walked on it, in footprints of pale fire.

    Older prints are fainter. Watch where they step around something, and where they stop.
  powers:
    - spell: true
      to: self
      effects:
        - kind: text
          text: >-
            You see every track made in this room in the last @force days.
