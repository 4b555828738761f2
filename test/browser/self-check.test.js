import { expect, test } from "vitest";
import { describeFight, press } from "./harness/fight.js";
import { userId } from "./harness/index.js";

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
    await at.gm.page.keyboard.press("Shift+B");
    await at.gm.page.locator(".pen-bestiary").waitFor();
    const before = JSON.stringify({ ...table.world.documents, User: null });
    const start = table.writes.length;
    const report = await runSelfCheck();
    expect(report).toMatch(/All \d+ checks passed/);
    expect(report).toMatch(
      /✓ Pack: [^]*✓ Attack and Undo: Simple[^]*Double Dice[^]*Dodge & Parry[^]*✓ Sheet: Monster/,
    );
    expect(JSON.stringify({ ...table.world.documents, User: null })).toBe(before);
    const windows = at.gm.page.locator("body > .application.pennetra");
    expect(await windows.evaluateAll((all) => all.map(({ id }) => id))).toEqual([
      "pennetra-bestiary",
      "pennetra-self-check",
    ]);
    const posted = table.writes
      .slice(start)
      .filter(({ action, documentName }) => action === "create" && documentName === "ChatMessage");
    const readers = posted.flatMap(({ entries }) =>
      entries.map(({ type, whisper }) => `${type} ${whisper.join()}`),
    );
    const gms = ["gm", "gm2", "assistant"].map(userId).join();
    expect(new Set(readers)).toEqual(new Set([`action ${at.gm.userId}`, `request ${gms}`]));
  });

  test("names what a module has broken, and still cleans up", async () => {
    table.expectError(/A module tripped/);
    await at.gm.run(() => {
      const hook = Hooks.on("pennetra.preDamage", () => false);
      Hooks.once("createScene", () => {
        throw new Error("A module tripped.");
      });
      const enrichers = CONFIG.TextEditor.enrichers.splice(0);
      const { Worker } = globalThis;
      globalThis.Worker = class {
        postMessage = () => this.onerror();
        terminate() {}
      };
      globalThis.mend = () => {
        Hooks.off("pennetra.preDamage", hook);
        CONFIG.TextEditor.enrichers.push(...enrichers);
        globalThis.Worker = Worker;
      };
    });
    const report = await runSelfCheck();
    await at.gm.run(() => mend());
    expect(report).toMatch(
      /7 of \d+ checks failed\n✗ Make .*: A module tripped[^]*✗ Rolls in journals[^]*✗ Attack and Undo: Simple: HP: expected 49\d, found 500[^]*✗ Forecast in the background/,
    );
    expect(
      await at.gm.run(() => game.actors.size + game.items.size + game.scenes.size + game.messages.size),
    ).toBe(0);
  });
});
