name: Pocketful of Hush
type: ability
icon: sound-off
color: "#35506b"
folder: Spells
system:
  description: |
    Put all the noise around you into your pocket.

    It all comes out together when the spell ends, wherever the pocket is by then.
  powers:
    - spell: true
      to: self
      effects:
        - kind: text
          text: >-
            Nothing within 20 feet of you makes a sound for @force minutes.
