name: Rage
type: feature
icon: enrage
folder: Barbarian Features
system:
  key: rage
  value: 1
  description: |
    While you rage, your Damage die is one step larger, and all that you do must be aimed at killing the
    enemy. It ends when no enemy is left fighting. To stop sooner, you may try a 2-in-6 roll once a
    round.

    *House ruling:* Rage is free to start, ends at 0 HP, and steps no die past d12. It rules out Total
    Defense, parrying, Defend, Quaff, rest and crafting. Under Simple, each step is +1 damage.
