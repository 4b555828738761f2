name: Town Encounters
icon: village
description: >-
  For streets, mostly after dark. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 2.
results:
  - document: monsters/giant-rat
    weight: 2
    text: "[[/r 2d4+7]] of them, leading a watchman toward a burglar."
  - document: monsters/assize-goose
    weight: 3
    text: Just one, sitting outside a wedding, with its beak tied up in ribbon.
  - document: monsters/cultist
    weight: 2
    text: "[[/r 1d3+6]] of them, going from door to door with a cake and a few questions."
  - document: monsters/bandit
    text: "[[/r 1d3+5]] of them, unmasked and selling eggs, and hoping that you won't say anything."
  - document: monsters/latch-crab
    text: Just one, leaving the gaol, with the prisoners tiptoeing behind.
  - document: monsters/guard
    text: "[[/r 1d3+5]] of them, stepping carefully over a body that is mostly in the next ward."
  - document: monsters/imp
    text: "[[/r 1d3]] of them, finishing a notary's sentences."
  - document: monsters/ghoul
    text: Just one, under a widow's window, saying goodnight as her husband did.
  - document: monsters/zombie
    text: "[[/r 1d3+4]] of them, delivering milk to a street that burned down."
  - document: monsters/shadow
    text: "[[/r 1d3+3]] of them, waiting under a street lamp for somebody with a nice one."
  - document: monsters/understudy
    weight: 2
    text: Just one, being thrown out of your lodgings, or possibly that is you.
  - document: monsters/priest
    text: Just one, begging a cloud to leave a rude fishmonger alone.
  - document: monsters/werewolf
    text: "[[/r 1d2]] of them, reading the names on the doors."
  - document: monsters/gargoyle
    text: "[[/r 1d2]] of them, dangling a billposter from a gutter."
  - document: monsters/hell-hound
    text: "[[/r 1d2]] of them, at a wedding, pointing."
  - document: monsters/early-pallbearers
    text: Just one, taking seats at the back of your tavern.
  - document: monsters/assassin
    text: Just one, measuring the distance from a gargoyle to your usual table.
  - document: monsters/drowned-bell
    text: Just one, two streets away, where the cats are all on the roofs.
  - document: monsters/vampire
    text: Just one, asking a child if he may borrow her ball.
  - document: monsters/gift-horse
    text: Just one, already halfway through the gate, to cheers.
