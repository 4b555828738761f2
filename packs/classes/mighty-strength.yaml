name: Mighty Strength
type: feature
icon: biceps
folder: Barbarian Features
system:
  key: mightyStrength
  description: |
    Once a day, outside combat, you perform one great feat of strength: bend the bars, lift the gate,
    uproot the stump. Done to frighten someone, it gives a large bonus.

    *House ruling:* that bonus is +8 to a Charisma check, and a night's rest brings the feat back.
  powers:
    - to: self
      free: true
      uses: { max: 1, per: day }
