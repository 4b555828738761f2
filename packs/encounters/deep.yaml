name: Deep Dungeon Encounters
icon: stairs
description: >-
  For the lowest levels, where a party should be ready to talk or run. The numbers suit four characters of
  level 6.
results:
  - document: monsters/shadow
    text: "[[/r 1d3+7]] of them, carrying off the shadow of a chest, which is getting lighter."
  - document: monsters/orc
    text: "[[/r 1d3+7]] of them, foreclosing on a temple."
  - document: monsters/giant-spider
    text: "[[/r 1d3+3]] of them, staging a tavern scene, with a vacant stool."
  - document: monsters/understudy
    text: "[[/r 2d4+4]] of them, running through your deaths, and disagreeing about the order."
  - document: monsters/gargoyle
    text: "[[/r 1d3+2]] of them, bricking up the way you came."
  - document: monsters/mimic
    text: "[[/r 1d3+3]] of them, being a way out, a hot bath and a second way out."
  - document: monsters/ogre
    text: "[[/r 1d3+2]] of them, judging a stew, with the next ingredient asked to wait outside."
  - document: monsters/medusa
    text: "[[/r 1d3+1]] of them, wheeling a screaming halberdier to the rubbish heap."
  - document: monsters/minotaur
    text: Just one, sitting in a dead end that he has made very small.
  - document: monsters/air-elemental
    text: "[[/r 1d2+2]] of them, throwing themselves at a sapphire."
  - document: monsters/spectre
    text: "[[/r 1d3+3]] of them, trying to get the ghost of a wardrobe round a corner."
  - document: monsters/fire-elemental
    text: "[[/r 1d2]] of them, doing the fall of the cathedral for two bored salamanders."
  - document: monsters/earth-elemental
    text: Just one, with a lake on its back and a fly on its nose.
  - document: monsters/clay-golem
    text: Just one, pacing under the words BRING ME THE HEAD, with the rest flaked off.
  - document: monsters/black-pudding
    text: Just one, coming up the stairs, with a clean plate riding on its front edge.
  - document: monsters/cyclops
    text: Just one, at the far end of a very long gallery, with his hand already beside you.
  - document: monsters/lich
    text: Just one, setting out exactly as many chairs as there are of you, less one.
  - document: monsters/great-worm
    text: Just one, stopped with its mouth open across the passage, and a market going on inside.
  - document: monsters/ancient-dragon
    text: Just one, clearing the rubble from its own soft spot, and putting up an arrow.
