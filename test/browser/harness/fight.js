import { beforeAll, beforeEach } from "vitest";
import { describeTable } from "./index.js";

export * from "./moves.js";

async function clearWorld() {
  practiceTable.dice.clear();
  for (const app of foundry.applications.instances.values())
    if (app.hasFrame) await app.close({ animate: false });
  await game.settings.set(
    "core",
    ...(game.release.generation < 14 ? ["rollMode", "publicroll"] : ["messageMode", "public"]),
  );
}

async function emptyDocuments() {
  for (const name of ["Combat", "ChatMessage", "Scene", "Actor"]) {
    const ids = game.collections.get(name).map(({ id }) => id);
    if (ids.length) await getDocumentClass(name).deleteDocuments(ids);
  }
  for (const { namespace, key, default: usual, config } of game.settings.settings.values()) {
    if (namespace === "pennetra" && config && game.settings.get(namespace, key) !== usual)
      await game.settings.set(namespace, key, usual);
  }
}

/** Like `describeTable`, but the users' tabs stay open and only the world is emptied between tests. The first user is the GM. */
export function describeFight(name, users, define) {
  describeTable(
    name,
    (table) => {
      const seats = {};
      beforeAll(async () => {
        for (const client of await table.joinAll(...users)) seats[client.user] = client;
      });
      beforeEach(async () => {
        await Promise.all(Object.values(seats).map(({ page }) => page.evaluate(clearWorld)));
        await seats[users[0]].run(emptyDocuments);
        for (const client of Object.values(seats)) client.notifications.length = 0;
      });
      define(seats, table);
    },
    { shared: true },
  );
}
