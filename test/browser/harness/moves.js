/** Setting up a fight and playing it. Scripts use these too, so nothing here imports vitest. */
import { idOf } from "../../../tools/packs/ids.ts";
import { userId } from "./table.js";

async function createCharacter({ data, items }) {
  const sources = [];
  for (const { pack, id, system } of items) {
    const item = game.items.fromCompendium(await game.packs.get(`pennetra.${pack}`).getDocument(id));
    sources.push(
      foundry.utils.mergeObject(item, {
        system: { ...("equipped" in item.system && { equipped: true }), ...system },
      }),
    );
  }
  const { uuid, id, name } = await Actor.create({ ...data, type: "character", items: sources });
  return { uuid, id, name };
}

/** A character with average scores. `levels` is such as { fighter: 2 }; `items` are pack addresses, equipped. */
export function addCharacter(
  gm,
  { name = "Hero", owner = "player", levels = {}, items = ["weapons/sword"], system = {} } = {},
) {
  const packed = (address, changes) => ({ pack: address.split("/")[0], id: idOf(address), system: changes });
  const classes = Object.entries(levels).map(([key, level]) => packed(`classes/${key}`, { level }));
  const data = { name, system, ownership: owner ? { [userId(owner)]: 3 } : {} };
  return gm.run(createCharacter, { data, items: [...classes, ...items.map((address) => packed(address))] });
}

/** A character and its token. */
export async function placeCharacter(gm, { column = 1, row = 1, ...character } = {}) {
  return gm.addToken(await addCharacter(gm, character), { column, row });
}

function aim({ ids, dice }) {
  // Cleared first, so that the targets are in this order.
  canvas.tokens.setTargets([]);
  canvas.tokens.setTargets(ids);
  practiceTable.dice.queue(dice);
}

/** Targets the tokens, fixes the dice, clicks the weapon on the sheet, and goes ahead if asked about a target. */
export async function strike(client, attacker, weapon, targets, dice, click) {
  const ids = [targets].flat().map(({ id }) => id);
  await client.page.evaluate(aim, { ids, dice });
  const sheet = await client.openSheet(attacker.actor ?? attacker);
  await sheet
    .getByRole("button", { name: `Attack with ${weapon}` })
    .first()
    .click(click);
  await client.idle();
  const doubt = client.page.locator(".pen-doubt");
  if (await doubt.count()) await press(client, "Go ahead", doubt);
  return sheet;
}

export const SHIFT = { modifiers: ["Shift"] };

export const assignment = (client) => client.page.locator(".pen-assign");
export const lastCard = (client) => client.page.locator("#chat .pen-card").last();
export const hpOf = (client, token) => client.read(token.actor ?? token, "system.hp.value");
export const statusesOf = async (client, token) =>
  (await client.read(token.actor ?? token, "statuses")).toSorted();

/** Clicks a button, on the latest card unless told where, and waits for all that follows. */
export async function press(client, name, within = lastCard(client)) {
  await within
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
  await client.idle();
}

/** Puts every token on the scene into a running combat. */
export function startCombat(gm) {
  return gm.run(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id })),
    );
    await combat.startCombat();
  });
}

export function nextRound(gm) {
  return gm.run(async () => {
    await game.combat.nextRound();
  });
}

export function setStatus(client, token, status) {
  return client.run(
    async ([uuid, id]) => {
      await (await fromUuid(uuid)).toggleStatusEffect(id, { active: true });
    },
    [token.actor.uuid, status],
  );
}

/** Posts the latest settled attack again as a new one, with `changes` to the attack, as a cheat would. */
export function repostCard(client, changes) {
  return client.run(async (edits) => {
    const system = game.messages.contents
      .findLast((card) => card.system.state === "settled")
      .system.toObject();
    for (const [path, value] of Object.entries(edits))
      foundry.utils.setProperty(system.actions[0].attack, path, value);
    await ChatMessage.create({ type: "action", system: { ...system, state: "assigned" } });
  }, changes);
}
