import { beforeAll, expect, test } from "vitest";
import { addPawn, describeBareTable, press } from "./bare-system/index.js";

describeBareTable("The combat tracker", (table) => {
  let gm, assistant, player, rat;
  const order = (client) => client.page.locator("#combat .combatant .name").allTextContents();
  const events = (client) => client.run(() => turnEvents.splice(0));
  const state = () => player.run(() => [game.combat.round, game.combat.combatant.name, game.time.worldTime]);
  const click = async (client, name) => {
    await press(client, name);
    await table.idle();
  };

  beforeAll(async () => {
    [gm, assistant, player] = await table.joinAll("gm", "assistant", "player");
    await addPawn(gm, "Hero", { owner: "player" });
    rat = await addPawn(gm, "Rat", { column: 1 });
    await addPawn(gm, "Ghost", { column: 2, hidden: true });
    for (const { page } of [gm, player]) await page.getByRole("tab", { name: "Combat" }).click();
  });

  test("orders by initiative, and keeps a hidden combatant and its roll from players", async () => {
    await click(gm, "Add all tokens");
    await gm.queueDice(15, 10);
    await click(gm, "Roll NPCs");
    await player.queueDice(3);
    await click(player, "Roll initiative for Hero");
    expect(await order(gm)).toEqual(["Rat", "Ghost", "Hero"]);
    expect(await order(player)).toEqual(["Rat", "Hero"]);
    expect(await player.run(() => game.messages.map((message) => message.isContentVisible))).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("runs turn events for the active GM alone, and moves time with the rounds", async () => {
    await click(gm, "Begin combat");
    expect(await events(gm)).toEqual(["start 1", "start Rat"]);
    await click(gm, "Next turn");
    await click(gm, "Next turn");
    expect(await state()).toEqual([1, "Hero", 0]);
    await events(gm);
    await click(player, "End turn");
    expect(await state()).toEqual([2, "Rat", 10]);
    expect(await events(gm)).toEqual(["end Hero", "end 1", "start 2", "start Rat"]);

    await click(gm, "Next round");
    expect((await events(gm)).join()).toBe(
      "end Rat,(start Ghost),(end Ghost),(start Hero),(end Hero),end 2,start 3,start Rat",
    );
    await click(gm, "Previous round");
    expect(await state()).toEqual([2, "Hero", 10]);
    expect([await events(gm), await events(assistant), await events(player)]).toEqual([[], [], []]);
  });

  test("keeps the turn with its combatant when the order changes", async () => {
    await gm.delete(rat);
    expect(await order(gm)).toEqual(["Ghost", "Hero"]);
    await gm.page.getByLabel("Initiative of Hero").fill("20");
    await gm.page.keyboard.press("Enter");
    await table.idle();
    expect(await order(gm)).toEqual(["Hero", "Ghost"]);
    expect(await state()).toEqual([2, "Hero", 10]);
    expect(await events(gm)).toEqual([]);
  });

  test("marks a combatant defeated, and ends only when the GM says yes", async () => {
    await click(gm, "Mark Ghost defeated");
    expect(await gm.run(() => game.combat.turns.map(({ actor }) => actor.statuses.has("dead")))).toEqual([
      false,
      true,
    ]);
    for (const [answer, left] of [
      ["No", 1],
      ["Yes", 0],
    ]) {
      await press(gm, "End combat");
      await click(gm, answer);
      expect(await player.run(() => game.combats.size)).toBe(left);
    }
  });
});
