name: Close-Quarters Archer
type: feature
icon: bowman
folder: Dodge & Parry Features
system:
  key: parryWithRanged
  description: |
    You can parry with a ranged weapon, and a bow doesn't break when you do.

    *House ruling:* no class has this feature. The GM may award it, or add it to a class. It counts only
    under Dodge & Parry.
