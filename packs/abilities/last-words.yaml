name: Last Words
type: ability
icon: death-skull
color: "#4a4a55"
folder: Spells
system:
  description: |
    A corpse answers questions, truthfully and with a bad grace.

    It needs a jaw, knows only what it knew, and can be asked only once.
  powers:
    - spell: true
      to: self
      effects:
        - kind: text
          text: >-
            It has 3 × @force words left, to spend on all its answers.
