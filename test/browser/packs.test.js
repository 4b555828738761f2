import { expect, test } from "vitest";
import { filesUnder, readJson } from "../../tools/files.ts";
import { describeTable } from "./harness/index.js";

const { packs } = readJson("dist/system/system.json");

describeTable("The compendiums", (table) => {
  test("open with every document that was written, and players see no spoilers", async () => {
    const [gm, player] = await table.joinAll("gm", "player");
    const counts = await gm.run(() =>
      Promise.all(game.packs.map(async (pack) => [pack.metadata.name, (await pack.getDocuments()).length])),
    );
    const written = packs.map(({ name }) => [
      name,
      filesUnder(`packs/${name}`).filter((file) => file.endsWith(".yaml")).length,
    ]);
    expect(Object.fromEntries(counts)).toEqual(Object.fromEntries(written));

    const hidden = await player.run(() =>
      game.packs.filter((pack) => !pack.visible).map((pack) => pack.metadata.name),
    );
    const spoilers = ["monsters", "magic", "encounters", "hoards", "valuables", "delve", "scenes"];
    expect(hidden).toEqual(packs.map(({ name }) => name).filter((name) => spoilers.includes(name)));
  });
});
