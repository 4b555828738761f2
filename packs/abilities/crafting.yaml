name: Crafting
type: challenge
icon: anvil
folder: Challenges
system:
  dice: [{ name: Materials }, { name: Tools }, { name: Skill }]
  goals:
    - name: Quality
      decides: quality
      bands:
        - { from: 1, label: shoddy }
        - { from: 3, label: sound }
        - { from: 6, label: fine }
    - name: Efficiency
      decides: materials
      bands:
        - { from: 1, label: half as much again, materials: 1.5 }
        - { from: 3, label: as planned }
        - { from: 6, label: a quarter left over, materials: 0.75 }
    - name: Time
      decides: time
      bands:
        - { from: 1, label: double, time: 2 }
        - { from: 3, label: as planned }
        - { from: 6, label: half, time: 0.5 }
  description: |
    Good, cheap, quick: the dice seldom give you all three.

    Agree with the GM what the work should take,
    then roll for your Materials, your Tools and your Skill. Efficiency says how far the raw material
    stretches.

    *House ruling:* the bands are ours. Each die is a d6, a d4 for scrap, makeshifts or a first try, and
    a d8 or more for the best there is.
