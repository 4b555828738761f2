name: Sixth Sense
type: feature
icon: awareness
folder: Dodge & Parry Features
system:
  key: parryUnaware
  description: |
    You can parry an attack that you didn't know was coming.

    *House ruling:* no class has this feature. The GM may award it, or add it to a class. It counts only
    under Dodge & Parry.
