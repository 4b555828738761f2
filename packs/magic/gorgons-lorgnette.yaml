name: Gorgon's Lorgnette
type: gear
icon: lorgnette
color: "#2f6f78"
folder: Wonders
system:
  slots: 0
  price: 1500
  description: >-
    She wore it to the theater for sixty years, and some of the look has soaked into the glass. It wears off
    the victim in ten minutes.
  powers:
    - name: Look Someone Over
      within: 30
      most: 1
      save: { dc: 5, against: petrification }
      uses: { max: 1 }
      effects:
        - { kind: condition, condition: petrified, until: minutes, count: 10 }
    - name: Stiff in the Mornings
      secret: true
      on: turnStart
      when: { chance: 1 }
      to: self
      save: { dc: 4, against: petrification }
      effects:
        - { kind: drain, what: dex, formula: "1" }
        - { kind: text, text: There is grit in the bearer's boots that was toes. }
