name: Quick Guard
type: feature
icon: sword-clash
folder: Dodge & Parry Features
system:
  key: extraOpportunity
  value: 1
  description: |
    You have one more attack of opportunity each round, to spend on a parry or a free attack.

    *House ruling:* no class has this feature. The GM may award it, or add it to a class. It counts only
    under Dodge & Parry.
