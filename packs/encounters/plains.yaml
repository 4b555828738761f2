name: Plains Encounters
icon: wheat
description: >-
  For farmland, downs and open road. The higher the roll, the stronger the monster. The numbers suit four
  characters of level 3.
results:
  - document: monsters/bandit
    weight: 4
    text: "[[/r 1d4+7]] of them, breaking off a robbery to get the victim's hay in before the rain."
  - document: monsters/assize-goose
    weight: 2
    text: Just one, marching a fortune-teller out of the parish.
  - document: monsters/pirate
    text: "[[/r 2d4+4]] of them, in slow pursuit of a hay wagon."
  - document: monsters/counting-ewe
    weight: 2
    text: >-
      [[/r 2d6]] of them, beside a sign that offers a prize for guessing how many. Keep the number to yourself.
  - document: monsters/gnoll
    weight: 2
    text: "[[/r 1d3+4]] of them, following an inventor and his cart at a respectful distance."
  - document: monsters/orc
    weight: 2
    text: "[[/r 1d3+3]] of them, leading away exactly one third of a herd."
  - document: monsters/wight
    text: >-
      Just one, at the door of his mound at dusk, asking whether you have done anything lately.
  - document: monsters/insect-swarm
    text: "[[/r 1d3+2]] of them, hanging over a family, waiting to see who answers."
  - document: monsters/giant-ant
    text: "[[/r 1d2+2]] of them, thinning out a row of shillings."
  - document: monsters/straw-reeve
    text: "[[/r 1d2+2]] of them, hanging very still beside a gap in the hedge, one field nearer than before."
  - document: monsters/hell-hound
    text: "[[/r 1d2+1]] of them, trotting by with a magistrate."
  - document: monsters/hive-knight
    text: "[[/r 1d2+1]] of them, escorting a cartload of cut flowers to a decent burial."
  - document: monsters/knight
    text: "[[/r 1d3]] of them, making three right turns in order to face you."
  - document: monsters/early-pallbearers
    text: Just one, standing at a crossroads where nothing has happened yet.
  - document: monsters/rout
    text: Just one, a mile off and closing, behind a wave of hares.
  - document: monsters/wyvern
    text: "[[/r 1d2]] of them, making a third attempt to take off with a plow."
  - document: monsters/giant
    text: Just one, rolling up the road.
  - document: monsters/gift-horse
    text: Just one, creaking along by night, with two foals on casters.
