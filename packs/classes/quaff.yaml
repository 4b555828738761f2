name: Quaff
type: feature
icon: beer-horn
folder: Barbarian Features
system:
  key: quaff
  description: |
    A drink heals you 1d6 + your level, and leaves you drunk for an hour. While you are drunk, an attack
    that misses with doubles is a fumble.

    *House ruling:* each drink uses up one @[gear/booze] and starts the hour again. Only your weapon's
    own two dice count for doubles.
  powers:
    - to: self
      uses: { consumes: booze }
      effects:
        - { kind: heal, formula: 1d6 + @level }
        - { kind: condition, condition: drunk }
