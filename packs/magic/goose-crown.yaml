name: Crown of the Goose King
type: gear
icon: crenel-crown
color: "#2f6f78"
folder: Wonders
system:
  slots: 0.5
  price: 700
  description: >-
    Tin, and a little small. Lower your head, spread your arms and hiss, and armed men remember being four
    years old.
  powers:
    - name: Hiss
      to: enemies
      within: 20
      save: { dc: 4, against: fear }
      uses: { max: 1, per: fight }
      effects:
        - { kind: condition, condition: frightened, until: save }
    - name: Sounds the Alarm
      secret: true
      on: present
      within: 30
      effects:
        - { kind: interfere, what: rest, text: "Whenever anyone nods off, something in the baggage honks." }
