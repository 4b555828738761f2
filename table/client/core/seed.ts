/** The ready fight that a new practice world opens on: two characters and three goblins. */
import type { Actor, Scene } from "../documents/index.ts";
import { CONFIG, game } from "./globals.ts";

const SQUARE = 100;
const HEROES = [
  [3, 3],
  [3, 4],
] as const;
const GOBLINS = [
  [4, 3],
  [4, 5],
  [6, 4],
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
  const size = { width: 10 * SQUARE, height: 8 * SQUARE, padding: 0, grid: { size: SQUARE } };
  const scene = await CONFIG.Scene.documentClass.create({ name: "Goblin ambush", active: true, ...size });
  if (!scene) return;
  for (const [index, square] of HEROES.entries()) await place(scene, heroes[index], square);
  for (const square of GOBLINS) await place(scene, goblin, square);
}
