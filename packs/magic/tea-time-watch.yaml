name: Four O'Clock Watch
type: gear
icon: pocket-watch
color: "#2f6f78"
folder: Wonders
system:
  slots: 0
  price: 800
  description: >-
    Open the lid, and your friends have just had a good sit down and a bun. The hour that it took is gone from
    the torches too, and you were the one who poured.
  powers:
    - name: Tea
      to: allies
      within: 15
      uses: { max: 1 }
      effects:
        - { kind: heal, formula: 2d6 }
        - { kind: cure, condition: frightened }
        - { kind: time, minutes: 60 }
