name: Dungeon Encounters
icon: dungeon-gate
description: >-
  For the first few levels down. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 2.
results:
  - document: monsters/goblin
    weight: 2
    text: "[[/r 1d4+7]] of them, holding an election on a staircase, with the hat on the top step."
  - document: monsters/giant-rat
    weight: 2
    text: "[[/r 2d4+7]] of them, laying a trail of silver pennies round the next corner."
  - document: monsters/kobold
    text: "[[/r 2d4+5]] of them, lowering a sleeping dwarf off a ledge while a sack of gravel goes up."
  - document: monsters/wick-moth
    text: >-
      [[/r 1d6]] of them, carrying six inches of somebody's campfire down the passage. Swearing follows.
  - document: monsters/gossip-cap
    text: "[[/r 1d4]] of them, reciting your marching order in a voice with tusks in it."
  - document: monsters/giant-centipede
    text: "[[/r 2d4+5]] of them, sounding exactly like a patrol."
  - document: monsters/skeleton
    text: "[[/r 1d3+5]] of them, taking turns to behead the same post."
  - document: monsters/cultist
    text: "[[/r 1d3+6]] of them, lost on the way to rehearsal, and carrying a hot dish."
  - document: monsters/latch-crab
    text: "[[/r 1d4+5]] of them, fighting over a vacant manacle."
  - document: monsters/giant-bat
    text: "[[/r 1d4+6]] of them, trying to get a dropped cloak to eat."
  - document: monsters/guard
    text: "[[/r 1d3+5]] of them, facing a door, so as not to see what is in the corridor."
  - document: monsters/hobgoblin
    text: "[[/r 1d3+4]] of them, chalking outlines on the floor, one of them just your height."
  - document: monsters/green-slime
    text: Just one, overhead, beginning "WHOEVER READS THIS".
  - document: monsters/orc
    text: "[[/r 1d3+2]] of them, serving a writ on a corpse."
  - document: monsters/margin-snail
    text: Just one, finishing a dead explorer's notebook. The door behind you is getting smaller.
  - document: monsters/ghoul
    text: "[[/r 1d3]] of them, arguing in the voices of a party that you met last week."
  - document: monsters/gray-ooze
    text: "[[/r 1d2+2]] of them, halfway through moving a portcullis onto a dead mule."
  - document: monsters/mender
    text: "[[/r 1d3+1]] of them, closing a doorway with small, neat stitches, from your side."
  - document: monsters/bugbear
    text: "[[/r 1d2+2]] of them, in the only barrels that you didn't bother with."
  - document: monsters/mimic
    text: "[[/r 1d3+1]] of them, being beds, since somebody yawned."
  - document: monsters/thirteenth-step
    text: "[[/r 1d2+1]] of them, crossing the corridor, and freezing when the light falls on them."
  - document: monsters/ogre
    text: "[[/r 1d3]] of them, knocking at each door to ask if anyone has a bay leaf."
  - document: monsters/mage
    text: Just one, being carried past in a chair by very careful goblins.
  - document: monsters/gelatinous-cube
    text: Just one, four minutes late, with an orc walking behind it and tutting.
  - document: monsters/minotaur
    text: Just one, asking the way, from the far end of a passage that was not there a moment ago.
