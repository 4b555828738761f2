name: Mighty Rage
type: feature
icon: axe-swing
folder: Barbarian Features
system:
  key: mightyRage
  value: 2
  description: |
    Your @[classes/rage] makes the Damage die two steps larger, in place of one.
