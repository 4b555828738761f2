name: Mighty Maneuvers
type: feature
icon: foot-trip
folder: Fighter Features
system:
  key: mightyManeuvers
  value: 4
  description: |
    Roll a d4 with your weapon's dice, and put any of them in the Maneuver slot. That result is the DC
    of a trip, a shove, a disarm, a grapple, or a trick of your own.

    The attack must hit. After the damage, the target rolls a d6, or a d8 if it is good at resisting
    that maneuver. The maneuver works if the roll is lower than the DC. Some can't work at all: nobody
    shoves a dragon.

    *House ruling:* you name the maneuver after seeing the dice, or make none.
