name: Steel Mirror
type: gear
icon: mirror-mirror
folder: Tools
system:
  slots: 0.25
  price: 5
  description: |
    Looks around corners, under doors, and at things that must not be looked at.
