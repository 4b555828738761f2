name: Thistledown
type: ability
icon: feather
color: "#6a7a8a"
folder: Spells
system:
  description: |
    One thing or willing creature forgets what it weighs.

    It falls like a feather and goes where it is pushed, or where the draught takes it. It remembers all at
    once.
  powers:
    - spell: true
      to: self
      effects:
        - kind: text
          text: >-
            Up to 200 × @force pounds weigh nothing for ten minutes.
