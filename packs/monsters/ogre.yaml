name: Ogre
type: monster
icon: ogre
system:
  level: 4
  defense: 3
  size: large
  morale: 10
  resistsWell: [shove, grapple]
items:
  - name: Club
    type: weapon
    icon: wood-club
    system: { penetration: 10, damageDie: 10, flatDamage: 6, damageType: bludgeoning }
