name: Pennetra Rules
pages:
  - docs/reference.md
  - docs/playing.md
  - docs/characters.md
  - docs/classes.md
  - docs/spells.md
  - docs/round.md
  - docs/fight.md
  - docs/powers.md
  - docs/gear.md
  - docs/exploring.md
  - docs/treasure.md
  - docs/dodge-parry.md
  - docs/challenges.md
  - docs/running.md
