name: Doctor Leech
type: gear
icon: leeching-worm
color: "#2f6f78"
folder: Wonders
system:
  slots: 0.5
  price: 750
  description: >-
    A leech in a jar, with a diploma pasted to the inside. He has never lost a patient to anything else.
  powers:
    - name: Consultation
      within: 5
      most: 1
      uses: { max: 3 }
      effects:
        - { kind: cure, condition: poisoned }
        - { kind: cure, condition: diseased }
        - { kind: cure, condition: paralyzed }
        - { kind: drain, what: str, formula: 1d4 }
