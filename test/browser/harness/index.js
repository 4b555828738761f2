/**
 * Drives the built system on the practice table. Run `npm run build` first.
 *
 *   describeTable("A fight", (table) => {          // runs as Foundry 14
 *     test("hurts the ogre", async () => {         // each test starts with an empty world
 *       const [gm, player] = await table.joinAll("gm", "player");
 *       const hero = await gm.addActor("characters/fighter", { owner: "player" });
 *       await gm.addToken(hero, { column: 1, row: 1 });
 *       const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
 *       await player.target(ogre);
 *       await player.queueDice(4, 6);
 *       const sheet = await player.openSheet(hero);
 *       await sheet.getByRole("button", { name: "Sword" }).click();
 *       await table.idle();
 *       expect(await gm.read(ogre.actor, "system.hp.value")).toBe(18);
 *     });
 *   });
 *
 * A document is named by its UUID, or by a handle `{ uuid, id, name }`. A token's handle also has `actor`.
 * `Table` (table.js) has what concerns everyone; `Client` (client.js) is one user's tab, with `page` for
 * Playwright. Setup helpers wait until every tab is idle; after a click, call `table.idle()` yourself.
 *
 * Any console error, uncaught error or error notification fails the test. Declare one that you expect
 * with `table.expectError(/pattern/)`. A failed test leaves screenshots in dist/screenshots.
 * For a big world, fill `table.world` or call `table.addPack` before anyone joins.
 * The files listed in versions.js run as Foundry 13 too. PENNETRA_FOUNDRY=13, 14 or all overrides the list.
 */
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect } from "vitest";
import { Table } from "./table.js";
import { generationsFor } from "./versions.js";

export { userId } from "./table.js";

/** One server for each system. Like the browser, it lasts as long as the worker, so caches stay warm from file to file. */
const servers = new Map();

/**
 * Options: `generations`, such as [13, 14], `systemDir`, and `shared: true` to keep one world and its tabs
 * for the whole block: join in your own `beforeAll`. That is much faster for many small checks.
 */
export function describeTable(name, define, { generations, shared = false, systemDir } = {}) {
  for (const generation of generations ?? generationsFor(expect.getState().testPath)) {
    describe(`${name} (Foundry ${generation})`, () => {
      const table = new Table(generation);
      const [before, after] = shared ? [beforeAll, afterAll] : [beforeEach, afterEach];
      before(() => table.open(servers, systemDir));
      after(() => table.close());
      afterEach(({ task }) => table.finishTest(task));
      define(table);
    });
  }
}
