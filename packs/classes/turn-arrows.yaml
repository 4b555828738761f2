name: Turn Arrows
type: feature
icon: broken-arrow
folder: Dodge & Parry Features
system:
  key: parryMissiles
  description: |
    You can parry missiles.

    *House ruling:* no class has this feature. The GM may award it, or add it to a class. It counts only
    under Dodge & Parry.
