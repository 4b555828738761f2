/** Setting up and playing a monsters' turn. The benchmark uses these too, so nothing here imports vitest. */
import { idOf } from "../../../tools/packs/ids.ts";
import { startCombat } from "./moves.js";
import { userId } from "./table.js";

async function createFigures(figures) {
  const { scene } = canvas;
  const drafts = [];
  for (const { packed, actor: changes, token, squares } of figures) {
    const source =
      packed && game.actors.fromCompendium(await game.packs.get(packed.pack).getDocument(packed.id));
    const actor = await Actor.create(foundry.utils.mergeObject(source ?? {}, changes));
    for (const [nth, [column, row]] of squares.entries()) {
      const place = { x: column * scene.grid.size, y: row * scene.grid.size };
      const name = squares.length > 1 ? `${actor.name} ${nth + 1}` : actor.name;
      drafts.push((await actor.getTokenDocument({ ...place, name, displayName: 30, ...token })).toObject());
    }
  }
  const tokens = await scene.createEmbeddedDocuments("Token", drafts);
  return tokens.map(({ id, uuid, name, actor }) => ({ id, uuid, name, actor: { uuid: actor.uuid } }));
}

/** Tokens of a packed actor, such as "monsters/goblin", one on each square. */
export function packed(address, squares, actor = {}, token = {}) {
  return { packed: { pack: `pennetra.${address.split("/")[0]}`, id: idOf(address) }, squares, actor, token };
}

/** A monster with a d6 and d6 spear. `weapon` changes that. */
export function monster(name, squares, { weapon = {}, items = [], system = {}, token = {} } = {}) {
  const spear = { name: "Spear", type: "weapon", system: weapon };
  const actor = { name, type: "monster", system: { hp: { max: 10 }, ...system }, items: [spear, ...items] };
  return { squares, token, actor };
}

/** A character with Defense 3 and no class. */
export function hero(name, square, { hp = 20, owner = "player", items = [], system = {} } = {}) {
  const ownership = owner ? { [userId(owner)]: 3 } : {};
  const actor = {
    name,
    type: "character",
    ownership,
    items,
    system: { defense: 3, hp: { max: hp }, ...system },
  };
  return { squares: [square], token: {}, actor };
}

/** Waits until the round has its initiative, so that no queued die is left over for an attack. */
export async function orderRolled(gm) {
  await gm.page.waitForFunction(() => game.combat.flags.pennetra?.rolledFor === game.combat.round);
  await gm.idle();
}

/** Places everyone, and begins a combat in which the monsters go first. Gives the tokens by name. */
export async function muster(gm, ...figures) {
  if (!(await gm.page.evaluate(() => Boolean(canvas.scene)))) await gm.addScene();
  const tokens = await gm.run(createFigures, figures);
  await gm.queueDice(1, 6);
  await startCombat(gm);
  await orderRolled(gm);
  return Object.fromEntries(tokens.map((token) => [token.name, token]));
}

export const planOf = (client) => client.page.locator("#pennetra-turn");

export async function openPlan(gm) {
  await gm.page.keyboard.press("Shift+M");
  await planOf(gm).locator("[data-action=play]:focus").waitFor();
  return planOf(gm);
}

/** The writer loads a turn's code on demand, and the table can look idle meanwhile. */
export async function writerDone(client) {
  await client.idle();
  await client.page.waitForFunction(() =>
    game.messages.contents.every(
      ({ type, system }) => type !== "request" && !["assigned", "landing"].includes(system.state),
    ),
  );
  await client.idle();
}

export async function pressEnter(client) {
  await client.page.keyboard.press("Enter");
  await writerDone(client);
}

/** Plays it as a macro would, with these dice, and gives the card's id. */
export function playTurn(gm, dice = [], options = {}) {
  return gm.run(
    async ([results, given]) => {
      practiceTable.dice.queue(results);
      return (await game.pennetra.monstersTurn({ skipDialog: true, ...given }))?.id ?? null;
    },
    [dice, options],
  );
}
