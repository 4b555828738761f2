name: Latch Crab
type: monster
icon: crab
color: "#6f458a"
folder: Oddities
system:
  level: 1
  defense: 4
  size: tiny
  morale: 7
  speed: 20
  immune: [trip, disarm]
  tags: [vermin]
  description: >-
    A padlock gets up on six legs and sidles along the door. Two eyes on stalks come out of the keyhole.
  concept: >-
    A hermit crab that lives in locks, and whose claw has grown into the key of every home it has had.
  powers: >-
    It Locks whatever it pinches, and only that crab can undo it. Smashing the pest is easy, and leaves your
    things shut for good.
  tactics:
    motive: It has outgrown its padlock, and you are covered in interesting apertures.
    role: A saboteur running about inside the party's clothes.
    goal: Try everything you own for size.
    nerve: Pulled from its shell, it is abject.
    movement: Sideways up doors and trouser legs, dropping off with a clank when noticed.
  environment:
    kinds: [dungeon, water, town]
    text: >-
      A tidal gaol with forty cell doors, all inhabited, which lock and unlock as the crabs fidget. The water
      reaches the ceiling in six turns.
  weaknesses:
    - kind: versatile
      text: >-
        Lay out any roomier lock or box and it comes out naked to look, when it can be picked up or hit for
        triple damage.
      clue: A line of them waits beside a fallen strongbox, in order of size.
      multiplier: 3
      circumstance: between shells
  endings: >-
    Tickle it with a feather and it opens whatever it last shut. Those it bests are found chained to
    themselves, otherwise well.
  dungeon:
    kinds: [lockAndKey]
    text: The locks change doors overnight, so yesterday's key now fits somewhere else.
  world:
    life: >-
      It scrapes the oil from hinges and the skin from picklocks' fingers, and sleeps with the bolt shot.
    origins:
      - A ship full of locksmiths' samples went down on the reef.
      - The god of thieves made them, and the god of misers got at them afterward.
    lead: >-
      The one that grew up in the door of the royal mint was sold last week with a bucket of whelks.
  threats:
    kinds: [gear, time]
    text: Anything locked by a dead crab needs a smith and an afternoon.
  surprises:
    - Stamp on it, with your sword still fastened in the scabbard?
    - Give up your own strongbox as bait?
    - >-
      It would lock the door behind you, against what is coming, and then might not care to open it.
  rewards: Kept in a pocket and fed on bacon, it opens any ordinary lock on 3 in 6.
items:
  - name: Key-Shaped Claw
    type: weapon
    icon: crab-claw
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Lock
    type: ability
    icon: padlock
    system:
      description: >-
        With each pinch it tries to fasten a weapon to something, such as its own sheath, a buckle or the door.
      powers:
        - on: hit
          save: { dc: 4, against: disarm }
          effects:
            - { kind: gear, action: drop, what: weapon }
  - name: Pocket Crab
    type: gear
    icon: crab
    system:
      reward: true
      slots: 0
      price: 75
      description: Fed on bacon, it opens an ordinary lock on 3 in 6.
