name: Second Opinion
type: weapon
icon: scalpel
color: "#2f6f78"
folder: Weapons
system:
  penetration: 4
  damageType: piercing
  properties: [concealable, throwable, grappling]
  range: 20
  magic: true
  price: 700
  description: >-
    A surgeon's knife that disagrees with your injuries. It takes them out and puts in tidier ones of its own.
  powers:
    - name: Operate
      within: 5
      most: 1
      uses: { max: 2 }
      effects:
        - { kind: heal, formula: 3d6 }
        - { kind: condition, condition: wounded }
