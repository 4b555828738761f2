name: Crypt Encounters
icon: graveyard
description: >-
  For tombs, barrows and catacombs. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 2.
results:
  - document: monsters/giant-rat
    weight: 2
    text: "[[/r 2d6+4]] of them, tugging a jeweled finger toward an unopened vault."
  - document: monsters/wick-moth
    text: "[[/r 1d6]] of them, working along a row of votive candles."
  - document: monsters/giant-centipede
    text: "[[/r 2d4+5]] of them, one with the slow tread of a bishop."
  - document: monsters/skeleton
    weight: 4
    text: "[[/r 1d3+5]] of them, all with the same hole in the back of the skull, lining up behind you."
  - document: monsters/cultist
    weight: 2
    text: "[[/r 1d3+6]] of them, on the fourth verse, with a nervous beginner on the gong."
  - document: monsters/zombie
    weight: 3
    text: "[[/r 1d3+4]] of them, putting the dead to bed, and one short."
  - document: monsters/ghoul
    weight: 2
    text: "[[/r 1d3]] of them, sharing out a judge, and growing pompous."
  - document: monsters/shadow
    text: "[[/r 1d3+3]] of them, mourning on the wall beside a coffin with no one near it."
  - document: monsters/yellow-mold
    text: "[[/r 1d3+1]] of them, heaped on the eyes of a corpse that was buried with two pennies."
  - document: monsters/mender
    text: "[[/r 1d4]] of them, reassembling two saints as one."
  - document: monsters/wight
    text: "[[/r 1d2+2]] of them, showing a bound grave robber a picture of himself being born."
  - document: monsters/priest
    text: Just one, sitting in a lead coffin with the lid down, for the peace.
  - document: monsters/ghost
    text: Just one, pointing at your footprints with a trembling hand.
  - document: monsters/mummy
    text: "[[/r 1d2]] of them, turning round and round, trying to read their own backs."
  - document: monsters/wraith
    text: Just one, lying down in each tomb in turn to see if it fits.
  - document: monsters/early-pallbearers
    text: Just one, checking a brass plate against your faces.
  - document: monsters/spectre
    text: "[[/r 1d2]] of them, strangling a candelabrum."
