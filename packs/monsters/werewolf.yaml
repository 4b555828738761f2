name: Werewolf
type: monster
icon: werewolf
color: "#8f2f3a"
folder: Legends
system:
  level: 4
  defense: 2
  size: medium
  morale: 8
  speed: 50
  resistsWell: [trip, grapple]
  immune: [disarm, disease]
  description: >-
    It runs like a man falling forward and never landing. A length of broken chain swings from a collar
    that someone has carefully padded.
  concept: >-
    Your host locked himself in the cellar as he does every month, and it was you who let him out.
  powers: >-
    Only silver wounds it, and silver kills the decent man inside as well. The alternative is to hold
    it until sunrise, risking Moon in the Blood with every bite.
  tactics:
    motive: It hates whatever he loves, and he had taken a liking to you.
    role: A stalker that knows the house, the keys and where you were put to sleep.
    goal: Get past you to his daughter's room.
    nerve: The first touch of silver sends it through a window, to try again in an hour.
    movement: Over the roof and in by the way he uses when he comes home late.
  environment:
    kinds: [town, forest]
    text: >-
      A coaching inn, snowed in, four hours before dawn. There is a well, a meat safe with an iron door,
      and a dozen christening spoons on the dresser.
  weaknesses:
    - kind: hard
      text: Silver deals double damage, and every other wound closes as the blade leaves it.
      clue: The landlord takes your coins with a folded napkin.
      multiplier: 2
      tags: [silver]
      stopsOthers: true
    - kind: versatile
      text: >-
        Throw his own clothes over it and the man comes back for 1d4 rounds, long enough to walk into a
        cell.
      clue: It shreds everything in the bedroom except the coat on the hook, which it edges around.
  endings: >-
    At sunrise there is only a naked man asking whom he hurt. Doors, nets and wells all hold it for a
    while.
  dungeon:
    kinds: [curse, talks]
    text: >-
      By day he is a helpful prisoner in a remarkably strong cell, begging you to leave the door alone.
  world:
    life: >-
      He has not touched meat in six years, and wakes each month in the same ditch, where he keeps spare
      trousers.
    origins:
      - He drank from a paw print, for a bet.
      - His family owes the forest one son in each generation.
    lead: The blacksmith has had the same customer order a heavier chain four months running.
  threats:
    kinds: [reputation, classAbilities]
    text: >-
      The village sees a murdered innkeeper, and an infected Barbarian can no longer choose to end a Rage.
  surprises:
    - Use the silver, or try to last the night?
    - Tell the others that it broke the skin?
    - The daughter has the spoons, and won't give them up.
  rewards: >-
    Spared, he is a friend for life who can track anything by scent for three days either side of the
    full moon.
items:
  - name: Rending Bite
    type: weapon
    icon: bestial-fangs
    system:
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Moon in the Blood
    type: ability
    icon: wolf-howl
    system:
      description: >-
        Rolled in secret at dawn for each person bitten. Whoever fails will change at the next full moon,
        unless this werewolf is cured or killed first.
      save: { dc: 3, against: curse }
