name: Heron's Patience
type: weapon
icon: spear-feather
color: "#2f6f78"
folder: Weapons
system:
  damageType: piercing
  magic: true
  slots: 2
  price: 650
  description: >-
    A gray spear that is always slightly wet. Stand on one leg and it finds the gap in anything, but it will
    not have you putting the other foot down.
  powers:
    - name: Stand Quite Still
      free: true
      to: self
      uses: { max: 1, per: fight }
      effects:
        - { kind: bonus, key: system.bonuses.penetrationSteps, amount: 1, until: rounds, count: 3 }
        - { kind: bonus, key: system.bonuses.attack, amount: 3, until: rounds, count: 3 }
        - { kind: condition, condition: rooted, until: rounds, count: 3 }
