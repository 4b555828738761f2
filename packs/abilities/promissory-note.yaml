name: Promissory Note
type: ability
icon: quill-ink
color: "#6b5a2a"
folder: Spells
system:
  description: |
    Write the name of a plain tool on a scrap of paper, and the paper is that tool.

    Somewhere, a real one is missing meanwhile, and its owner is told your name.
  powers:
    - spell: true
      to: self
      effects:
        - kind: text
          text: >-
            It may be up to 5 × @force feet long, or of up to @force slots, and lasts for an hour.
