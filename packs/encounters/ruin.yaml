name: Ruin Encounters
icon: ancient-ruins
description: >-
  For dead cities and fallen halls. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 3.
results:
  - document: monsters/goblin
    weight: 2
    text: "[[/r 2d4+7]] of them, besieging a statue, which has the hat."
  - document: monsters/skeleton
    weight: 2
    text: "[[/r 1d3+6]] of them, falling off the same battlement and climbing back up."
  - document: monsters/imp
    text: "[[/r 1d6]] of them, sweeping up a wizard."
  - document: monsters/gnoll
    weight: 2
    text: "[[/r 1d3+4]] of them, settling down with snacks, in view of a floor you are about to cross."
  - document: monsters/margin-snail
    text: "[[/r 1d3]] of them, grazing on a mosaic of the city, as the east gate fades."
  - document: monsters/harpy
    text: "[[/r 1d2+4]] of them, raising a fallen column for the pleasure of dropping it."
  - document: monsters/understudy
    text: "[[/r 1d2+4]] of them, giving your speech from last night to an empty forum."
  - document: monsters/gargoyle
    weight: 2
    text: "[[/r 1d2+1]] of them, holding up the last arch in shifts."
  - document: monsters/giant-snake
    text: "Just one, going in at the library, and still coming out of the baths."
  - document: monsters/thirteenth-step
    text: "[[/r 1d2+1]] of them, waiting at the top of a stair that leads to nothing."
  - document: monsters/mage
    text: Just one, holding up a caravan with two fingers, and trying not to sneeze.
  - document: monsters/cockatrice
    text: "[[/r 1d2+2]] of them, trying to cover an entire equestrian monument."
  - document: monsters/ghost
    text: "[[/r 1d2+2]] of them, telling a skeptical skeleton that there, that is the noise they meant."
  - document: monsters/medusa
    text: Just one, telling a joke to a terrified shepherd, with one hand on her veil.
  - document: monsters/hour-heron
    text: Just one, beside a wall that has been falling for years.
  - document: monsters/wraith
    text: Just one, trying the names on a war memorial aloud.
  - document: monsters/minotaur
    text: Just one, asleep, with low walls coming up round him like mushrooms.
  - document: monsters/sphinx
    text: Just one, crossing out "love" for the four hundredth time.
  - document: monsters/vampire
    text: Just one, waiting at a door with no house behind it for someone to ask him in.
  - document: monsters/clay-golem
    text: Just one, obeying KEEP THE CITY CLEAN, with little left to do but you.
