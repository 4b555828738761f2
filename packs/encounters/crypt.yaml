name: Crypt Encounters
icon: graveyard
description: For tombs, barrows and catacombs. The higher the roll, the worse the company.
results:
  - document: monsters/giant-rat
    weight: 2
    text: "[[/r 2d6]] of them, tugging a jeweled finger toward an unopened vault."
  - document: monsters/wick-moth
    text: "[[/r 1d6]] of them, working along a row of votive candles."
  - document: monsters/giant-centipede
    text: "[[/r 1d6]] of them, one with the slow tread of a bishop."
  - document: monsters/skeleton
    weight: 4
    text: >-
      [[/r 2d4]] of them, all with the same hole in the back of the skull, lining up behind you.
  - document: monsters/cultist
    weight: 2
    text: "[[/r 2d4]] of them, on the fourth verse, with a nervous beginner on the gong."
  - document: monsters/zombie
    weight: 3
    text: "[[/r 1d6]] of them, putting the dead to bed, and one short."
  - document: monsters/ghoul
    weight: 2
    text: "[[/r 1d4]] of them, sharing out a judge, and growing pompous."
  - document: monsters/shadow
    text: "[[/r 1d3]] of them, mourning on the wall beside a coffin with no one near it."
  - document: monsters/yellow-mold
    text: Just one, heaped on the eyes of a corpse that was buried with two pennies.
  - document: monsters/mender
    text: Just one, reassembling two saints as one.
  - document: monsters/wight
    text: Just one, showing a bound grave robber a picture of himself being born.
  - document: monsters/priest
    text: Just one, sitting in a lead coffin with the lid down, for the peace.
  - document: monsters/ghost
    text: Just one, pointing at your footprints with a trembling hand.
  - document: monsters/mummy
    text: Just one, turning round and round, trying to read its own back.
  - document: monsters/wraith
    text: Just one, lying down in each tomb in turn to see if it fits.
  - document: monsters/early-pallbearers
    text: Just one, checking a brass plate against your faces.
  - document: monsters/spectre
    text: Just one, strangling a candelabrum.
