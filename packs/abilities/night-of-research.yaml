name: Night of Research
type: challenge
icon: archive-research
folder: Challenges
system:
  dice: [{ name: Library }, { name: Learning }, { name: Lead }]
  goals:
    - name: Answer
      bands:
        - { from: 1, label: where to look next }
        - { from: 3, label: a monster's clue }
        - { from: 5, label: its weakness }
        - { from: 8, label: all that was written }
    - name: Discretion
      bands:
        - { from: 1, label: your quarry hears }
        - { from: 3, label: the keeper gossips }
        - { from: 5, label: nobody knows }
    - name: Sleep
      bands:
        - { from: 1, label: none }
        - { from: 4, label: a night's rest }
  description: |
    Name one question, about a monster, a place or a name, and read until the candles give out.

    The GM answers truly, as far as the Answer reaches. Where it isn't a monster that you asked about, a clue is a
    hint, and a weakness is the fact that you most need.

    Each die is a d6. A shelf of almanacs is a d4 Library and an abbey's is a d10. Learning is a d8 with
    Intelligence 13 or more. The Lead is a d4 for hearsay, and a d8 with a tooth, a track or a letter on the desk.

    *House ruling:* this challenge is our own.
