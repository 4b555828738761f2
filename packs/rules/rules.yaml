name: Pennetra Rules
pages:
  - docs/reference.md
  - docs/playing.md
  - docs/classes.md
  - docs/round.md
  - docs/dodge-parry.md
  - docs/challenges.md
