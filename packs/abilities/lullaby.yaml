name: Lullaby
type: ability
icon: sleepy
color: "#4a4596"
folder: Spells
system:
  save: { dc: 4, against: sleep }
  condition: unconscious
  uses: { max: 1 }
  description: |
    Up to three creatures that can hear you, none above your level, sleep for a dungeon turn unless they
    save.
