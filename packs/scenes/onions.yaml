name: The Last Ladle
width: 2800
height: 2200
padding: 0
background: { src: systems/pennetra/assets/onions.svg }
backgroundColor: "#2b211a"
# The map has its own flagstones.
grid: { type: 1, size: 100, distance: 5, units: ft, alpha: 0 }
initial: { x: 900, y: 1750, scale: 0.7 }
tokenVision: true
journal: id:delve/onions
flags:
  pennetra: { encounters: "uuid:encounters/onions" }
tokens:
  # 1
  - { from: characters/fighter, x: 600, y: 1800 }
  - { from: characters/barbarian, x: 600, y: 1900 }
  - { from: characters/archer, x: 500, y: 1800 }
  - { from: characters/adventurer, x: 500, y: 1900 }
  - { from: hirelings/torchbearer, x: 400, y: 1800, name: Smudge }
  - { from: monsters/gossip-cap, x: 700, y: 2000, disposition: 0 }
  # 2
  - { from: monsters/goblin, x: 1300, y: 1700 }
  - { from: monsters/goblin, x: 1400, y: 1700 }
  - { from: monsters/goblin, x: 1300, y: 1800 }
  - { from: monsters/goblin, x: 1400, y: 1800 }
  # 3
  - { from: monsters/zombie, x: 800, y: 900, name: Dob the Potboy }
  - { from: monsters/goblin, x: 700, y: 700 }
  - { from: monsters/goblin, x: 400, y: 600 }
  - { from: monsters/goblin, x: 200, y: 800 }
  - { from: monsters/goblin, x: 200, y: 1000 }
  - { from: monsters/goblin, x: 300, y: 1100 }
  - { from: monsters/goblin, x: 500, y: 1200 }
  # 4
  - { from: monsters/orc, x: 1300, y: 1000 }
  - { from: monsters/orc, x: 1500, y: 1000, name: Auditor Grusk }
  - { from: monsters/orc, x: 1600, y: 1000 }
  # 5
  - { from: monsters/skeleton, x: 2500, y: 1600 }
  - { from: monsters/skeleton, x: 2500, y: 1800 }
  - { from: monsters/skeleton, x: 2500, y: 2000 }
  - { from: monsters/skeleton, x: 2200, y: 1900 }
  - { from: monsters/skeleton, x: 2400, y: 1900 }
  - { from: monsters/skeleton, x: 2400, y: 1600 }
  # 6
  - { from: monsters/giant-rat, x: 2400, y: 800, disposition: 0 }
  # 7
  - { from: monsters/latch-crab, x: 2400, y: 300, name: Padlock }
  - { from: monsters/assize-goose, x: 2600, y: 300, name: Goose, disposition: 0 }
  # 8
  - { from: monsters/ogre, x: 1600, y: 300, name: Hob Gammon }
  - { from: monsters/goblin, x: 1300, y: 500 }
  - { from: monsters/goblin, x: 1400, y: 600 }
  - { from: monsters/goblin, x: 1600, y: 600 }
  - { from: monsters/goblin, x: 1500, y: 600 }
  - { from: monsters/goblin, x: 1300, y: 600 }
lights:
  - { x: 150, y: 1900, config: { bright: 10, dim: 30 } }
  - { x: 1400, y: 1985, config: { bright: 0, dim: 10, color: "#e8a04a", alpha: 0.2 } }
  - { x: 550, y: 950, config: { bright: 5, dim: 15, color: "#e8a04a", alpha: 0.2 } }
  - { x: 1500, y: 1170, config: { bright: 10, dim: 20, color: "#e8a04a", alpha: 0.2 } }
  - { x: 1500, y: 230, config: { bright: 20, dim: 40, color: "#e8872f", alpha: 0.3 } }
notes:
  - {
      x: 650,
      y: 1750,
      iconSize: 60,
      entryId: "id:delve/onions",
      pageId: "id:delve/onions#1-the-cellar-steps",
    }
  - {
      x: 1400,
      y: 1630,
      iconSize: 60,
      entryId: "id:delve/onions",
      pageId: "id:delve/onions#2-the-onion-store",
    }
  - { x: 550, y: 950, iconSize: 60, entryId: "id:delve/onions", pageId: "id:delve/onions#3-the-tun-room" }
  - { x: 1280, y: 1330, iconSize: 60, entryId: "id:delve/onions", pageId: "id:delve/onions#4-the-snug" }
  - { x: 2300, y: 1750, iconSize: 60, entryId: "id:delve/onions", pageId: "id:delve/onions#5-the-long-stay" }
  - { x: 2100, y: 1100, iconSize: 60, entryId: "id:delve/onions", pageId: "id:delve/onions#6-the-cistern" }
  - { x: 2250, y: 420, iconSize: 60, entryId: "id:delve/onions", pageId: "id:delve/onions#7-the-larder" }
  - { x: 1200, y: 520, iconSize: 60, entryId: "id:delve/onions", pageId: "id:delve/onions#8-the-kitchen" }
walls:
  - { c: [100, 1800, 400, 1800] }
  - { c: [400, 1800, 400, 1700] }
  - { c: [400, 1700, 800, 1700] }
  - { c: [800, 1700, 800, 1800] }
  - { c: [800, 1800, 1000, 1800] }
  - { c: [1000, 1800, 1000, 1600] }
  - { c: [1000, 1600, 500, 1600] }
  - { c: [500, 1600, 500, 1400] }
  - { c: [500, 1400, 300, 1400] }
  - { c: [300, 1400, 100, 1200] }
  - { c: [100, 1200, 100, 700] }
  - { c: [100, 700, 300, 500] }
  - { c: [300, 500, 800, 500] }
  - { c: [800, 500, 1000, 700] }
  - { c: [1000, 700, 1100, 700] }
  - { c: [1100, 700, 1100, 200] }
  - { c: [1100, 200, 1300, 200] }
  - { c: [1300, 200, 1300, 100] }
  - { c: [1300, 100, 1700, 100] }
  - { c: [1700, 100, 1700, 200] }
  - { c: [1700, 200, 1900, 200] }
  - { c: [1900, 200, 1900, 300] }
  - { c: [1900, 300, 2100, 300] }
  - { c: [2100, 300, 2100, 200] }
  - { c: [2100, 200, 2700, 200] }
  - { c: [2700, 200, 2700, 600] }
  - { c: [2700, 600, 2400, 600] }
  - { c: [2400, 600, 2400, 800] }
  - { c: [2400, 800, 2500, 800] }
  - { c: [2500, 800, 2700, 1000] }
  - { c: [2700, 1000, 2700, 1200] }
  - { c: [2700, 1200, 2500, 1400] }
  - { c: [2500, 1400, 2400, 1400] }
  - { c: [2400, 1400, 2400, 1500] }
  - { c: [2400, 1500, 2600, 1500] }
  - { c: [2600, 1500, 2600, 1600] }
  - { c: [2600, 1600, 2700, 1600] }
  - { c: [2700, 1600, 2700, 1700] }
  - { c: [2700, 1700, 2600, 1700] }
  - { c: [2600, 1700, 2600, 1800] }
  - { c: [2600, 1800, 2700, 1800] }
  - { c: [2700, 1800, 2700, 1900] }
  - { c: [2700, 1900, 2600, 1900] }
  - { c: [2600, 1900, 2600, 2000] }
  - { c: [2600, 2000, 2700, 2000] }
  - { c: [2700, 2000, 2700, 2100] }
  - { c: [2700, 2100, 2000, 2100] }
  - { c: [2000, 2100, 2000, 1800] }
  - { c: [2000, 1800, 1800, 1800] }
  - { c: [1800, 1800, 1800, 2100] }
  - { c: [1800, 2100, 1000, 2100] }
  - { c: [1000, 2100, 1000, 1900] }
  - { c: [1000, 1900, 800, 1900] }
  - { c: [800, 1900, 800, 2100] }
  - { c: [800, 2100, 400, 2100] }
  - { c: [400, 2100, 400, 2000] }
  - { c: [400, 2000, 100, 2000] }
  - { c: [100, 2000, 100, 1800] }
  - { c: [1400, 1500, 1400, 1400] }
  - { c: [1400, 1400, 1200, 1400] }
  - { c: [1200, 1400, 1200, 1200] }
  - { c: [1200, 1100, 1200, 900] }
  - { c: [1200, 900, 1400, 900] }
  - { c: [1400, 900, 1400, 800] }
  - { c: [1400, 800, 1000, 800] }
  - { c: [1000, 800, 1000, 1100] }
  - { c: [1000, 1200, 800, 1400] }
  - { c: [800, 1400, 600, 1400] }
  - { c: [600, 1400, 600, 1500] }
  - { c: [600, 1500, 1400, 1500] }
  - { c: [1500, 1500, 1800, 1500] }
  - { c: [1800, 1500, 1800, 1700] }
  - { c: [1800, 1700, 2000, 1700] }
  - { c: [2000, 1700, 2000, 1500] }
  - { c: [2000, 1500, 2300, 1500] }
  - { c: [2300, 1500, 2300, 1400] }
  - { c: [2300, 1400, 2200, 1400] }
  - { c: [2200, 1400, 2000, 1200] }
  - { c: [2000, 1200, 2000, 1000] }
  - { c: [2000, 1000, 2200, 800] }
  - { c: [2200, 800, 2300, 800] }
  - { c: [2300, 800, 2300, 600] }
  - { c: [2300, 600, 2100, 600] }
  - { c: [2100, 600, 2100, 400] }
  - { c: [2100, 400, 1900, 400] }
  - { c: [1900, 400, 1900, 800] }
  - { c: [1900, 800, 1600, 800] }
  - { c: [1600, 800, 1600, 900] }
  - { c: [1600, 900, 1800, 900] }
  - { c: [1800, 900, 1800, 1400] }
  - { c: [1800, 1400, 1500, 1400] }
  - { c: [1500, 1400, 1500, 1500] }
  - { c: [1000, 1100, 1200, 1100] }
  - { c: [1000, 1200, 1200, 1200] }
  # Doors
  - { c: [900, 1800, 900, 1900], door: 1 }
  - { c: [900, 1500, 900, 1600], door: 1 }
  - { c: [1400, 1450, 1500, 1450], door: 1 }
  - { c: [1900, 1700, 1900, 1800], door: 1 }
  - { c: [1400, 850, 1500, 850], door: 1 }
  - { c: [1500, 850, 1600, 850], door: 1 }
  - { c: [1050, 700, 1050, 800], door: 1 }
  - { c: [2300, 700, 2400, 700], door: 1 }
  - { c: [2000, 300, 2000, 400], door: 1 }
  - { c: [2300, 1450, 2400, 1450], door: 1 }
  # The goblins' crawlway
  - { c: [1000, 1100, 1000, 1200], door: 2 }
  - { c: [1200, 1100, 1200, 1200], door: 2 }
