import { expect, test } from "vitest";
import { press } from "../harness/fight.js";
import { describeTable } from "../harness/index.js";
import { notices } from "../round/seats.js";
import { passTime, quantityOf, sidebarButton, worldTime } from "./support.js";

describeTable("A torch", (table) => {
  test("burns out once with a GM in two tabs, and the next one shines with no GM at all", async () => {
    const [first, second, player] = await table.joinAll("gm", "gm", "player");
    const hero = await first.addActor("characters/fighter", { owner: "player" });
    const token = await first.addToken(hero);
    const sheet = await player.openSheet(hero);
    await press(player, "Light Torch", sheet);
    await passTime(first, 3000);
    await sidebarButton(second, "Dungeon turn");
    expect([await worldTime(player), await quantityOf(player, hero, "Torch")]).toEqual([3600, 3]);
    expect(await player.read(token, "light.dim")).toBe(0);
    expect(await notices(player)).toEqual([
      "Torch Lit 60 min left.",
      "Torch Burns out Still in the pack: 3.",
    ]);

    await first.leave();
    await second.leave();
    await press(player, "Light Torch", sheet);
    expect(await player.read(token, "light.dim")).toBe(40);
  });
});
