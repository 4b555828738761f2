name: Journey
type: challenge
icon: treasure-map
folder: Challenges
system:
  dice: [{ name: Guide }, { name: Weather }, { name: Mounts }, { name: Provisions }]
  goals:
    - name: Pace
      bands:
        - { from: 1, label: two days late }
        - { from: 3, label: on time }
        - { from: 6, label: a day early }
    - name: Secrecy
      bands:
        - { from: 1, label: ambushed }
        - { from: 2, label: followed }
        - { from: 4, label: unnoticed }
        - { from: 7, label: you spot them first }
    - name: Health
      bands:
        - { from: 1, label: arrive at half HP }
        - { from: 3, label: footsore }
        - { from: 5, label: fully rested }
    - name: Finds
      bands:
        - { from: 1, label: only mud }
        - { from: 4, label: a true rumor }
        - { from: 6, label: a shortcut home }
        - { from: 8, label: a place on no map }
  description: |
    One roll for the whole party, for up to a week on the road.

    You can travel fast, quietly, gently or
    with your eyes open, and something has to give.

    Each die is a d6. Make it a d4 with no guide, in winter, on foot with a load, or on short rations.
    Make it a d8 for a native of the country, high summer, fresh horses, or a cook.

    *House ruling:* this challenge is our own.
