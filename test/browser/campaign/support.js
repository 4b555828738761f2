import { idOf } from "../../../tools/packs/ids.ts";
import { press } from "../harness/moves.js";

export async function sidebarButton(client, name) {
  await client.page.getByRole("tab", { name: "Actors" }).click();
  await press(client, name, client.page.locator(".pen-campaign"));
}

export const partyWindow = (client) => client.page.locator(".pen-party");

export async function openParty(gm) {
  await sidebarButton(gm, "Party");
  return partyWindow(gm);
}

export const worldTime = (client) => client.run(() => game.time.worldTime);

export function passTime(gm, seconds) {
  return gm.run(async (amount) => {
    await game.time.advance(amount);
  }, seconds);
}

export function quantityOf(client, actor, name) {
  return client.run(
    ([uuid, item]) => fromUuidSync(uuid).items.getName(item).system.quantity,
    [actor.uuid, name],
  );
}

export function setQuantity(gm, actor, name, quantity) {
  return gm.run(
    async ([uuid, item, count]) => {
      await fromUuidSync(uuid).items.getName(item).update({ "system.quantity": count });
    },
    [actor.uuid, name, quantity],
  );
}

/** Two separate presses, the second before the server has answered the first. */
export async function pressTwice(table, button) {
  table.delayMessages(50);
  await button.evaluate(async (element) => {
    element.click();
    await new Promise((resolve) => setTimeout(resolve, 10));
    element.click();
  });
  table.delayMessages(0);
  await table.idle();
}

/** Gives the scene an encounter table of one result, so that no test depends on how the packs are tuned. */
export async function addEncounter(gm, monster, description) {
  const documentUuid = `Compendium.pennetra.monsters.Actor.${idOf(monster)}`;
  if (!(await gm.page.evaluate(() => game.scenes.size))) await gm.addScene();
  await gm.run(
    async (result) => {
      const { name } = await fromUuid(result.documentUuid);
      const results = [{ ...result, name, type: "document", range: [1, 1] }];
      const { uuid } = await RollTable.create({ name: "Cellar", formula: "1d1", results });
      await game.scenes.active.update({ "flags.pennetra.encounters": uuid });
    },
    { documentUuid, description },
  );
}
