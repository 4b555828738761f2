import { expect, test } from "vitest";
import { describeTable } from "../browser/harness/index.js";

describeTable("The built system", (table) => {
  test("boots, and an unlinked token from a pack is hurt alone", async () => {
    const [gm, player] = await table.joinAll("gm", "player");
    const goblin = await gm.addActor("monsters/goblin");
    const first = await gm.addToken(goblin, { column: 1 });
    const second = await gm.addToken(goblin, { column: 2 });
    const full = await gm.read(goblin, "system.hp.max");

    await gm.update(first.actor, { "system.hp.value": full - 1 });

    const hp = [first.actor, second.actor, goblin].map((actor) => player.read(actor, "system.hp.value"));
    expect(await Promise.all(hp)).toEqual([full - 1, full, full]);
  });
});
