name: Spell Mishaps
icon: magic-swirl
description: >
  A house ruling. Roll when a caster puts a 1 in Strain. The spell still goes off. A card rolls this itself, and
  plays the first nine.
formula: 1d12
results:
  - name: Singed
    text: The spell leaves by way of your sleeves. You take 2 fire damage.
  - name: Recoil
    text: The spell stays where it is, and you go off instead. You are prone.
  - name: Wrong Language
    text: You have been thinking in it ever since. You are dazed.
  - name: Afterimage
    text: You saw the spell from the inside. You are blind for 2 rounds.
  - name: Hungry Work
    text: The spell eats the nearest fire. Every flame that you carry goes out.
  - name: Taken Root
    text: Your boots have found good soil. You can't move for 3 rounds.
  - name: Paid in Kind
    text: The spell takes its fee from your arms. You are drained of 2 Strength.
  - name: Quickened Lunch
    text: One of your rations, if you have any, climbs out of your pack and runs for it.
  - name: Forty Winks
    text: You drop off in the middle of the last word. You are asleep for a round.
  - name: Echo
    text: The words go on repeating down every passage. The GM checks for wandering monsters.
  - name: Plain Speaking
    text: Until a night's rest, you can't tell a lie or lower your voice.
  - name: Noticed
    text: Something a long way off looks up from its work. Until a night's rest, animals won't come near you.
