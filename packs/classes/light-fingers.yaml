name: Light Fingers
type: feature
icon: lockpicks
folder: Thief Features
system:
  description: |
    You have +4 to checks to climb, hide, steal, and work locks and traps.

    *House ruling,* like all of the @[classes/thief].
  checks:
    - { bonus: 4, to: "climb, hide, steal, and work locks and traps" }
