name: Mighty Maneuvers (d6)
type: feature
icon: shield-bash
folder: Fighter Features
system:
  key: mightyManeuvers
  value: 6
  description: |
    Your die for @[classes/mighty-maneuvers] becomes a d6.
