name: Walking Oak
type: monster
icon: evil-tree
color: "#2f7a58"
folder: Growths
system:
  level: 8
  defense: 4
  size: huge
  morale: 10
  speed: 10
  immune: [trip, shove, grapple, disarm, poison, sleep]
  drVersus: [{ type: bludgeoning, dr: 2 }]
  tags: [plant]
  defenses: [{ multiplier: 0.5, tags: [piercing] }]
  description: >-
    An oak stands in the road, with a furrow a mile long behind it. It is holding a three-legged stool very
    gently.
  concept: The tree has come to town to find its children, and they have been made into things.
  powers: >-
    It Wakes the Timber in your hands, and strikes only at those who carry wood. Going up to it with nothing
    but steel and skin is quite safe, and leaves you very little to fight with.
  tactics:
    motive: Two hundred of its grove were felled while it was thinking.
    role: A siege engine in mourning.
    goal: Gather every plank, and plant them.
    nerve: Autumn makes it fatalistic, but in spring it will back away from a lit torch.
    movement: Ten feet a round, day and night, through whatever has been built in the way.
  environment:
    kinds: [forest, town]
    text: >-
      A street of timber houses, all budding as it nears. The stone bridge won't bear it, and the tar works is
      on the corner.
  weaknesses:
    - kind: soft
      text: Fire, or a blow struck inside the old lightning scar, deals double damage.
      clue: It walks with one side turned away, and bees go in and out there.
      multiplier: 2
      tags: [fire]
      circumstance: in the lightning scar
    - kind: versatile
      text: It will not step on a seedling, so a row of acorns in wet earth is a wall.
      clue: Its furrow makes a long, careful bend round nothing but a sprout.
  endings: >-
    Show it a cradle or a fiddle that is loved, and it may agree that the child has done well. It sets its
    enemies in the ground up to the neck, to improve them.
  dungeon:
    kinds: [blocksPath, tunnels]
    text: >-
      Its roots come down through the vaults after the doors and coffins, opening new ways and choking old
      ones.
  world:
    life: >-
      It stops at rivers to drink for a day, and sleeps from first frost wherever it happens to be.
    origins:
      - So many oaths were sworn under it that it picked up the idea of duty.
      - A druid was buried in its roots, and is being slowly understood.
    lead: The navy's new flagship has put out leaves, and the furrow is pointing at the dockyard.
  threats:
    kinds: [gear, time]
    text: Spears, torches, ladders and carts take root overnight.
  surprises:
    - Drop your shield and bow, and walk up to it?
    - Burn it, in a wooden town, in a wind?
    - The last of its children is the roof beam of the orphanage.
  rewards: A staff that it gives willingly grows into a 40-foot tree in one round, one time.
items:
  - name: Boughs
    type: weapon
    icon: tree-branch
    system:
      penetration: 8
      damageDie: 12
      flatDamage: 7
      damageType: bludgeoning
      count: 2
      properties: [natural]
      slots: 0
      powers:
        - name: Gather Up
          on: hit
          when: { hits: 2 }
          save: { dc: 5, against: disarm }
          effects:
            - { kind: gear, action: take, what: torch }
  - name: Wake the Timber
    type: ability
    icon: tree-growth
    system:
      description: >-
        Every haft, bow and wooden shield within 30 feet bursts into leaf and twists in its owner's hand.
      powers:
        - when: { ask: Are the targets holding anything wooden? }
          within: 30
          save: { dc: 4, against: disarm }
          uses: { max: 3 }
          effects:
            - { kind: gear, action: drop, what: weapon }
  - name: Willing Staff
    type: gear
    icon: wizard-staff
    system:
      reward: true
      slots: 1
      price: 300
      description: It only works if it was given.
      powers:
        - to: self
          uses: { consumes: item }
          effects:
            - { kind: text, text: A 40-foot tree stands where it was planted. }
