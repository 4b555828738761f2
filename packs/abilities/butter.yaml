name: Butter
type: ability
icon: spill
color: "#a07c1e"
folder: Spells
system:
  description: |
    Butter a patch of floor, and up to three creatures on it go over.

    It is real butter, and burns, fries and frees a stuck portcullis accordingly.
  powers:
    - spell: true
      within: 30
      most: 3
      save: { dc: 4, against: trip }
      effects:
        - { kind: condition, condition: prone }
        - kind: text
          onSave: full
          text: >-
            The patch is 5 × @force feet across, and stays slick for an hour.
