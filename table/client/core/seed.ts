/** The ready fight that a new practice world opens on: two characters, and three goblins whose turn it is. */
import { chanceControls } from "../dice/chance.ts";
import type { Actor, Scene, User } from "../documents/index.ts";
import { CONFIG, game } from "./globals.ts";

const SQUARE = 100;
/** A storeroom on the map of the starter delve. */
const SCENE = {
  name: "Goblin ambush",
  active: true,
  width: 28 * SQUARE,
  height: 22 * SQUARE,
  padding: 0,
  grid: { size: SQUARE, alpha: 0 },
  background: { src: "systems/pennetra/assets/onions.svg" },
  initial: { x: 1400, y: 1780, scale: 0.85 },
  flags: {
    world: {
      guide: [
        "GM: press Shift+M, then Enter, to play all the goblins",
        "Point at a goblin and press T to target it",
        "Click a weapon in the bar below",
        "Choose which die is which",
        "Double-click a hero for the sheet",
      ],
    },
  },
};
const HEROES = [
  [12, 17],
  [12, 18],
] as const;
const GOBLINS = [
  [13, 17],
  [13, 19],
  [13, 18],
] as const;

async function importActor(packName: string, name: string): Promise<Actor | undefined> {
  const pack = game.packs.get(`${game.system.id}.${packName}`);
  const entry = pack?.index.getName(name);
  if (!pack || !entry) throw new Error(`The ready fight needs ${name} from the ${packName} pack.`);
  return game.actors.importFromCompendium(pack, String(entry._id));
}

async function place(
  scene: Scene,
  actor: Actor | undefined,
  [column, row]: readonly [number, number],
): Promise<void> {
  const token = await actor?.getTokenDocument({ x: column * SQUARE, y: row * SQUARE });
  if (token) await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

/** A macro for each hero's first weapon: all for the GM, and the first hero's for the player. */
async function fillHotbars(heroes: (Actor | undefined)[], player: User | undefined): Promise<void> {
  for (const [index, hero] of heroes.entries()) {
    const weapon = hero?.items.find(({ type }) => type === "weapon");
    if (!hero || !weapon) continue;
    const macro = await CONFIG.Macro.documentClass.create({
      name: `${hero.name}: ${weapon.name}`,
      img: weapon.img,
      type: "script",
      command: `await game.pennetra.use("${weapon.uuid}");`,
      ownership: { default: 2 },
    });
    for (const user of index === 0 ? [game.user, player] : [game.user])
      await user?.assignHotbarMacro(macro ?? null, index + 1);
  }
}

/** It is an ambush, so the first initiative is fixed: 2 for the party and 5 for the goblins. */
async function beginCombat(scene: Scene): Promise<void> {
  const combat = await CONFIG.Combat.documentClass.create({ scene: scene.id, active: true });
  const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  chanceControls.queue(2, 5);
  await combat?.startCombat();
}

export async function seedFight(): Promise<void> {
  const heroes = [
    await importActor("characters", "Brenna the Shield"),
    await importActor("characters", "Ulf the Thirsty"),
  ];
  const goblin = await importActor("monsters", "Goblin");
  const player = game.users.find((user) => !user.isGM);
  if (player && heroes[0]) {
    await heroes[0].update({ ownership: { [player.id]: 3 } });
    await player.update({ character: heroes[0].id });
  }
  const scene = await CONFIG.Scene.documentClass.create(SCENE);
  if (!scene) return;
  for (const [index, square] of HEROES.entries()) await place(scene, heroes[index], square);
  for (const square of GOBLINS) await place(scene, goblin, square);
  await fillHotbars(heroes, player);
  await beginCombat(scene);
}
