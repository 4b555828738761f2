name: Young Dragon
type: monster
icon: sea-dragon
color: "#8f2f3a"
folder: Legends
system:
  level: 7
  defense: 4
  size: large
  morale: 8
  speed: 60
  tags: [dragon]
  resistsWell: [trip, shove, grapple]
  immune: [disarm]
  defenses:
    - { multiplier: 0, tags: [lightning] }
  coins: { gp: 900, sp: 2000 }
  description: >-
    Twenty feet of blue dragon, mostly neck and elbows, lands on the highest thing nearby. It turns to show
    its better side, and waits to hear what you will scream.
  concept: >-
    A dragon must be named by its victims, and so far this one has only been called "Look Out".
  powers: >-
    It is trying a different atrocity each round, to see what sticks, and its Bolt needs time to build
    again. Any insult might be the one that lasts, so it goes for whoever speaks, and whoever stays silent
    wastes the best weapon that you have.
  tactics:
    motive: Its sister is already the Desolation of Harn.
    role: A show-off that spares witnesses and spends too long on entrances.
    goal: Be called something with "Dread" in it, by somebody who can spell.
    nerve: Laughter forces a morale check.
    movement: In low passes with the sun behind it, overshooting a little.
  environment:
    kinds: [mountain, plains, desert]
    text: >-
      A hilltop village that it has scorched in a pattern, hoping for comment. The lanes are too tight for
      its wings, and the weathercock draws lightning.
  weaknesses:
    - kind: versatile
      text: >-
        Begin to coin a name, a good one or a terrible one, and it hangs on your words for a round.
      clue: It has gone back three times to a farm where somebody nearly said something.
    - kind: soft
      text: It is molting, and a blow under the wing while it poses deals double damage.
      clue: It keeps one elbow clamped to its side, and has stuck a scale back on with tar.
      multiplier: 2
      circumstance: under the wing as it poses
  endings: >-
    Name it before a dozen witnesses and it must live up to that for ever, so "the Merciful" is worth a try.
    The beaten are let go with a list of suggestions.
  dungeon:
    kinds: [talks, faction]
    text: >-
      It keeps a captive bard on every level, and the tribes get a sheep for each promising adjective.
  world:
    life: It eats whatever would sound best, and sleeps on a small hoard spread thin over gravel.
    origins:
      - It hatched late, after all the good massacres.
      - It had a name, and moved four hundred miles to get away from it.
    lead: The shepherds have started calling it Dobbin, and somebody should get them out of there.
  threats:
    kinds: [reputation, gear]
    text: Whatever it does under the name that you gave it is partly your fault.
  surprises:
    - Give it a dreadful name, and have it leave to go and earn that?
    - Threaten it with a silly one, and be the only people who know?
    - Your own best title would suit it very well.
  rewards: A dragon answers when its namer calls, once, and the cast scale is yours to keep.
items:
  - name: Talons
    type: weapon
    icon: claws
    system:
      description: It is considering "the Snatcher".
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
      powers:
        - name: Pick Up and Drop
          on: hit
          when: { attacks: 2 }
          save: { dc: 5, against: grapple }
          effects:
            - { kind: damage, formula: 1d6, type: bludgeoning }
            - { kind: condition, condition: prone }
  - name: Bite
    type: weapon
    icon: bestial-fangs
    system:
      description: Or possibly "Shieldbiter".
      penetration: 6
      damageDie: 10
      flatDamage: 6
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Something to Remember It By
          on: hit
          when: { hits: 2 }
          effects:
            - { kind: gear, action: break, what: shield }
  - name: Bolt
    type: ability
    icon: lightning-arc
    system:
      description: A line 60 feet long, with a pause afterward for remarks.
      powers:
        - within: 60
          most: 3
          save: { dc: 5, against: blast }
          uses: { recharge: 5 }
          effects:
            - { kind: damage, formula: 4d6, type: lightning, onSave: half }
            - { kind: condition, condition: dazed }
  - name: Cast Scale
    type: gear
    icon: dorsal-scales
    system:
      description: Rub it on wool, and point.
      reward: true
      price: 350
      slots: 0.5
      powers:
        - within: 30
          most: 1
          save: { dc: 4, against: blast }
          uses: { max: 1 }
          effects:
            - { kind: damage, formula: 2d6, type: lightning, onSave: half }
