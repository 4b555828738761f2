name: Drunken Fumbles
icon: beer-stein
description: Roll when a drunk attacker misses and has rolled doubles.
formula: 1d8
results:
  - name: Wide Open
    text: You admire your own follow-through. Your foe makes a free attack on you, if it has one that reaches.
    weight: 2
  - name: Crack
    text: >
      Something gives that shouldn't. Your weapon is broken and can't attack until it is mended. If it was
      your fist, you are dazed instead.
    flags: { pennetra: { breaksWeapon: true } }
  - name: The Floor Attacks
    flags: { pennetra: { condition: prone } }
    text: It comes up very fast, and from an unfair direction. You are prone.
  - name: Butterfingers
    flags: { pennetra: { condition: disarmed } }
    text: >
      Your hand is empty and you can't think why. You are disarmed, with the weapon at your foe's feet. If you
      held nothing, your trousers are down there instead and you are prone.
  - name: Two of Them
    flags: { pennetra: { condition: dazed } }
    text: You went for the one on the left, and now there are three. You are dazed.
  - name: Sorry, Friend
    text: The nearest ally within reach or range takes 1d4 damage. With nobody there, you manage to take it yourself.
  - name: Last Orders
    text: >
      You land on your own pack. One drink in it is smashed, or else one ration, and the whole dungeon hears
      what you think about that.
