name: Goblin
type: monster
icon: goblin-head
color: "#6b7f2a"
system:
  level: 0
  defense: 2
  size: small
  morale: 7
items:
  - name: Rusty Blade
    type: weapon
    icon: rusty-sword
    system: { penetration: 6, damageDie: 4, flatDamage: 3, damageType: slashing }
