async function clearTab() {
  practiceTable.dice.clear();
  for (const app of foundry.applications.instances.values())
    if (app.hasFrame) await app.close({ animate: false });
  await game.settings.set(
    "core",
    ...(game.release.generation < 14 ? ["rollMode", "publicroll"] : ["messageMode", "public"]),
  );
}

async function emptyDocuments() {
  for (const name of ["ChatMessage", "Scene", "Actor", "RollTable"]) {
    const ids = game.collections.get(name).map(({ id }) => id);
    if (ids.length) await getDocumentClass(name).deleteDocuments(ids);
  }
  for (const { namespace, key, default: usual, config } of game.settings.settings.values()) {
    if (namespace === "pennetra" && config && game.settings.get(namespace, key) !== usual)
      await game.settings.set(namespace, key, usual);
  }
  if (game.settings.get("pennetra", "fieldGuide").pages)
    await game.settings.set("pennetra", "fieldGuide", {});
}

/** Closes every window, deletes what a fight leaves behind, and restores the settings. The tabs stay open. */
export async function emptyTable(gm, ...others) {
  const clients = [gm, ...others];
  await Promise.all(clients.map(({ page }) => page.evaluate(clearTab)));
  // By itself, since the end of a combat takes its offers out of the log.
  if (await gm.page.evaluate(() => game.combats.size))
    await gm.run(async () => {
      await Combat.deleteDocuments(game.combats.map(({ id }) => id));
    });
  await gm.run(emptyDocuments);
  for (const client of clients) client.notifications.length = 0;
}
