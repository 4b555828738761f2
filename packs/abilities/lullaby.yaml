name: Lullaby
type: ability
icon: sleepy
color: "#4a4596"
folder: Spells
system:
  description: |
    Up to three creatures that can hear you, none above your level, sleep for a dungeon turn unless they
    save.
  powers:
    - save: { dc: 4, against: sleep }
      uses: { max: 1, per: day }
      effects:
        - { kind: condition, condition: unconscious }
