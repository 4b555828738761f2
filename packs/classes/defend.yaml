name: Defend
type: feature
icon: arrows-shield
folder: Fighter Features
system:
  key: defend
  description: |
    Once a round, when a physical attack hits an ally next to you, you may step in and take exactly the
    damage that they would have. You can decide after the damage is known.

    *House ruling:* your own Defense and DR don't lessen it, and only the damage moves to you. You can't
    defend at 0 HP.
