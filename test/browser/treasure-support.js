export const lootCards = (client) => client.page.locator("#chat .pen-loot");

/** Deletes the combat after felling these tokens' actors. `first` runs between the two. */
export async function winFight(gm, fallen, first = () => Promise.resolve()) {
  await gm.run(
    async (uuids) => {
      await Promise.all(uuids.map((uuid) => fromUuidSync(uuid).update({ "system.hp.value": 0 })));
    },
    fallen.map(({ actor }) => actor.uuid),
  );
  await first();
  await gm.run(async () => {
    await game.combat.delete();
  });
}

/** Runs in a tab: a request as a window makes it, with whatever details. */
export async function request([action, details]) {
  await ChatMessage.create({ type: "request", whisper: [game.user.id], system: { action, details } });
}

/** Each character's coins as [gp, sp, cp], XP and carried things, by name. */
export function belongings(client) {
  return client.page.evaluate(() => {
    const entry = ({ name, system: { coins, xp }, items }) => {
      const things = items
        .filter(({ system }) => system.quantity)
        .map((item) => `${item.system.quantity} ${item.name}`);
      return [name, { coins: [coins.gp, coins.sp, coins.cp], xp, things: things.sort() }];
    };
    return Object.fromEntries(game.actors.filter(({ type }) => type === "character").map(entry));
  });
}
