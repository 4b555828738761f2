name: Extra Attacks
type: feature
icon: sword-spin
folder: Fighter Features
system:
  key: extraAttacks
  value: 5
  description: |
    You may attack two different enemies with one roll of your three dice. Each enemy gets one die as
    Penetration. The third is either the Damage to each one that you hit, or a maneuver against each one
    that you hit.

    Your maneuver die becomes a d5, unless your table does without one.

    *House ruling:* choosing the maneuver deals no damage. Under Simple, your two dice are the two
    Penetrations and each hit deals flat damage. Under Dodge & Parry, each enemy gets an attack roll of
    its own.
