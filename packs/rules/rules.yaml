# A page's UUID comes from its heading, so worlds' links break if one of these is renamed.
name: Pennetra Rules
pages:
  - docs/reference.md
  - { file: docs/playing.md, split: [The round, Gear in a fight] }
  - { file: docs/characters.md, split: [Classes, Spells] }
  - docs/powers.md
  - { file: docs/exploring.md, split: [Treasure, Challenges] }
  - docs/dodge-parry.md
  - { file: docs/running.md, split: [Running a fight] }
