name: Curfew Snuffer
type: gear
icon: candle-holder
color: "#2f6f78"
folder: Wonders
system:
  slots: 0.5
  price: 600
  description: >-
    A brass cone on a stick, issued to a town with one watchman. It puts out every flame nearby but your own, and
    most of the eyes. Your friends have eyes.
  powers:
    - name: Lights Out
      to: everyone
      within: 30
      save: { dc: 4, against: blindness }
      uses: { max: 2 }
      effects:
        - { kind: condition, condition: blind, until: rounds, count: 2 }
        - { kind: lights, onSave: full }
        - { kind: cure, condition: burning, onSave: full }
