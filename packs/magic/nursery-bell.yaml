name: Nursery Bell
type: gear
icon: ringing-bell
color: "#2f6f78"
folder: Wonders
system:
  slots: 0.25
  price: 800
  description: >-
    It belonged to a nurse with fourteen charges, and means bedtime for everyone but whoever is holding it.
    She did not have favorites.
  powers:
    - name: Bedtime
      to: everyone
      within: 20
      save: { dc: 5, against: sleep }
      uses: { max: 1 }
      effects:
        - { kind: condition, condition: asleep }
