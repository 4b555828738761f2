name: Writing Kit
type: gear
icon: quill-ink
folder: Tools
system:
  slots: 0.5
  price: 8
  description: |
    Ink, quills and twenty sheets, for a map, a rubbing or a convincing letter.
