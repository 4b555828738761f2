name: Odo the Curious
type: character
icon: hooded-figure
color: "#7a55a8"
system:
  abilities: { str: 10, dex: 13, con: 10, int: 16, wis: 12, cha: 13 }
  xp: 2000
  coins: { gp: 25 }
  description: |
    A copyist who read one forbidden map too many.

    **To play him:** carry the light, ask what the monster wants, and look for its weakness. The silver
    dagger is for when he is right.
items:
  - { from: classes/adventurer, system: { level: 2 } }
  - weapons/crossbow
  - gear/quiver
  - weapons/silver-dagger
  - { from: armor/leather, system: { equipped: true } }
  - gear/lantern
  - { from: gear/lantern-oil, system: { quantity: 2 } }
  - { from: gear/ration, system: { quantity: 4 } }
