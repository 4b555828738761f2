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
  tags: [beast, shapechanger]
  defenses: [{ multiplier: 0, tags: [silver], allBut: true }]
  description: >-
    It runs like a man falling forward and never landing. The pelt is old and has been patched, in several
    different people's stitching.
  concept: The village owns one wolfskin between them, and nobody asks who has borrowed it.
  powers: >-
    Only silver wounds it, and the wound will be on some neighbor at breakfast. Killing the wearer settles
    nothing while the skin goes back on its peg, and each bite risks A Taste for It.
  tactics:
    motive: You were rude to somebody today, and it could have been anybody.
    role: A stalker that knows the house, the dog and which stair creaks.
    goal: Maul one particular person, and have the skin back by cockcrow.
    nerve: At the first cut from silver it runs, thinking of how to explain a bandage.
    movement: On four legs in the open, but it wipes its feet, and uses the gate.
  environment:
    kinds: [town, forest]
    text: >-
      Back gardens on a moonlit night, all washing lines, wells and bean rows. Every shutter is closed, and
      every door that you hammer on stays barred.
  weaknesses:
    - kind: hard
      text: Silver deals double damage, and every other wound closes as the blade leaves it.
      clue: There is not a silver coin in the place, and your change comes in copper and eggs.
      multiplier: 2
      tags: [silver]
    - kind: versatile
      text: >-
        Call the wearer by the right name, or win a grapple and undo the three buttons under the jaw, and it
        falls off them.
      clue: It favors its left leg, and is careful not to trample one particular bed of leeks.
  endings: >-
    Apologize to the right person before dark and it never comes. Burn the skin, and a village that has not
    had an open quarrel in a century must learn how.
  dungeon:
    kinds: [curse, faction]
    text: >-
      Underground the skin hangs in a neutral room, and each faction takes it out against the others, and
      lately against you.
  world:
    life: >-
      It eats nothing that it kills, having had supper. By day it lies folded in the vestry chest, with
      lavender.
    origins:
      - The founders killed the last wolf, and found that they had needed one.
      - A priest introduced it as a gentler thing than feuding.
    lead: >-
      The parish with the best manners in the kingdom buries a tax collector, a wife-beater or a prize marrow
      grower every month.
  threats:
    kinds: [reputation, classAbilities]
    text: >-
      Ask questions and the queue for the skin gets longer; a Barbarian who has worn it can no longer choose
      to end a Rage.
  surprises:
    - Use the silver, when the thing is about the height of the miller's daughter?
    - Tonight's victim thoroughly deserves it.
    - The sexton mentions, looking elsewhere, that the chest is not locked on Thursdays.
  rewards: The skin works for anyone, for a night, and the village will want it back.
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
  - name: A Taste for It
    type: ability
    icon: wolf-howl
    system:
      description: The bitten who fail lie awake, and at dusk go looking for the skin, with a name in mind.
      powers:
        - on: hit
          when: { targetLacks: [diseased] }
          save: { dc: 3, against: disease }
          effects:
            - { kind: condition, condition: diseased }
  - name: The Wolfskin
    type: gear
    icon: wolf-head
    system:
      reward: true
      slots: 2
      price: 500
      description: It has three buttons under the jaw, and fits anybody.
      powers:
        - to: self
          uses: { max: 1 }
          effects:
            - { kind: bonus, key: system.speed, amount: 20, until: minutes, count: 480 }
            - { kind: bonus, key: system.bonuses.damageSteps, amount: 1, until: minutes, count: 480 }
            - { kind: text, text: "Until cockcrow, you are the wolf." }
