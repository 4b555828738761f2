name: Stand-In
type: ability
icon: drama-masks
color: "#7a3f6b"
folder: Spells
system:
  description: |
    Your reflection climbs out of any shiny thing, and does as it is told.

    It is left-handed, weighs nothing and can't speak. A blow breaks it, for seven minutes of bad luck.
  powers:
    - spell: true
      to: self
      effects:
        - kind: text
          text: >-
            It can go 30 × @force feet from you, and lasts for ten minutes.
