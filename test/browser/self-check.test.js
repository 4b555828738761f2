import { expect, test } from "vitest";
import { describeFight, press } from "./harness/fight.js";

describeFight("The self-check", ["gm", "player"], (at, table) => {
  async function runSelfCheck() {
    const { page } = at.gm;
    await page.getByRole("tab", { name: "Settings" }).click();
    await press(at.gm, "Open the self-check", page);
    await page.getByRole("button", { name: "Run the checks" }).click();
    return page.getByLabel("Report").inputValue({ timeout: 90_000 });
  }

  test("passes, shows players nothing, and leaves the world as it was", async () => {
    await at.gm.setSetting("autoApply", table.generation === 13);
    await at.gm.addActor("monsters/ogre");
    const before = JSON.stringify({ ...table.world.documents, User: null });
    const start = table.writes.length;
    const report = await runSelfCheck();
    expect(report).toMatch(/All \d+ checks passed/);
    expect(report).toMatch(
      /✓ Pack: [^]*✓ Attack and Undo: Simple[^]*Double Dice[^]*Dodge & Parry[^]*✓ Sheet: Monster/,
    );
    expect(JSON.stringify({ ...table.world.documents, User: null })).toBe(before);
    const posted = table.writes
      .slice(start)
      .filter(({ action, documentName }) => action === "create" && documentName === "ChatMessage");
    expect(new Set(posted.flatMap(({ entries }) => entries.map(({ whisper }) => whisper.join())))).toEqual(
      new Set([at.gm.userId]),
    );
  });

  test("names what a module has broken, and still cleans up", async () => {
    const hook = await at.gm.run(() => Hooks.on("pennetra.preDamage", () => false));
    const report = await runSelfCheck();
    await at.gm.run((id) => Hooks.off("pennetra.preDamage", id), hook);
    expect(report).toMatch(
      /3 of \d+ checks failed[^]*✗ Attack and Undo: Simple: HP: expected 49\d, found 500/,
    );
    expect(
      await at.gm.run(() => game.actors.size + game.items.size + game.scenes.size + game.messages.size),
    ).toBe(0);
  });
});
