import { expect, test } from "vitest";
import { describeFight, press } from "./harness/fight.js";
import { userId } from "./harness/index.js";

describeFight("The self-check", ["gm", "player"], (at, table) => {
  const documentsLeft = () =>
    at.gm.run(() => game.actors.size + game.items.size + game.scenes.size + game.messages.size);

  async function startSelfCheck() {
    const { page } = at.gm;
    await page.getByRole("tab", { name: "Settings" }).click();
    await press(at.gm, "Open the self-check", page);
    await page.getByRole("button", { name: "Run the checks" }).click();
  }

  async function runSelfCheck() {
    await startSelfCheck();
    return at.gm.page.getByLabel("Report").inputValue({ timeout: 90_000 });
  }

  test("passes, shows players nothing, and leaves the world as it was", async () => {
    await at.gm.setSetting("autoApply", table.generation === 13);
    await at.gm.addToken("monsters/ogre");
    await at.gm.page.keyboard.press("Shift+B");
    await at.gm.page.locator(".pen-bestiary").waitFor();
    const before = JSON.stringify({ ...table.world.documents, User: null });
    const start = table.writes.length;
    const report = await runSelfCheck();
    expect(report).toMatch(/All \d+ checks passed/);
    expect(report).toMatch(
      /✓ Pack: [^]*✓ Attack and Undo: Simple[^]*Double Dice[^]*Dodge & Parry[^]*✓ Sheet: Monster/,
    );
    const untried = report.match(/(?<=^– )[^:]+/gm) ?? [];
    // The table's scenes have no Levels, even as version 14.
    const level = "A packed scene has a Level";
    const as13 = ["A detached window", level, "The floor in view has a height"];
    expect(untried).toEqual(table.generation === 13 ? as13 : [level]);
    expect(report).toMatch(/✓ Loot[^]*✓ A power and Undo[^]*✓ Names stay text/);
    expect(JSON.stringify({ ...table.world.documents, User: null })).toBe(before);
    const windows = at.gm.page.locator("body > .application.pennetra");
    expect(await windows.evaluateAll((all) => all.map(({ id }) => id))).toEqual([
      "pennetra-bestiary",
      "pennetra-self-check",
    ]);
    const posted = table.writes
      .slice(start)
      .filter(({ action, documentName }) => action === "create" && documentName === "ChatMessage");
    const readers = posted.flatMap(({ entries }) => entries.map(({ whisper }) => whisper.join()));
    const gms = ["gm", "gm2", "assistant"].map(userId).join();
    expect(new Set(readers)).toEqual(new Set([at.gm.userId, gms]));
  });

  test("names what a module has broken, and still cleans up", async () => {
    table.expectError(/A module tripped/);
    await at.gm.run(async () => {
      const [delve] = await game.packs.get("pennetra.scenes").getDocuments();
      const source = delve.toObject();
      delve.toObject = () => ({ ...source, levels: [] });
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
      // More assumptions about Foundry, made false.
      const hotbar = Object.assign(document.getElementById("hotbar"), { id: "macros" });
      const options = Hooks.on("preUpdateActor", (_actor, _changed, given) => delete given.selfCheckGiven);
      const author = Hooks.on(
        "preCreateChatMessage",
        (message) => void message.updateSource({ author: game.user.id }),
      );
      globalThis.mend = () => {
        delete delve.toObject;
        hotbar.id = "hotbar";
        Hooks.off("preUpdateActor", options);
        Hooks.off("preCreateChatMessage", author);
        Hooks.off("pennetra.preDamage", hook);
        CONFIG.TextEditor.enrichers.push(...enrichers);
        globalThis.Worker = Worker;
      };
    });
    const report = await runSelfCheck();
    await at.gm.run(() => mend());
    expect(report).toMatch(/\d+ of \d+ checks failed.*\n✗ Make .*: A module tripped/);
    expect(report).toMatch(/✗ Attack and Undo: Simple: HP: expected 49\d, found 500/);
    expect(report.match(/(?<=^✗ )[^:]+/gm)).toEqual([
      "Make the temporary actors and scene",
      "Rolls in journals",
      ...Array(3).fill("Attack and Undo"),
      "A power and Undo",
      "The monsters' turn and Undo all",
      "Forecast in the background",
      ...(table.generation === 14 ? ["A packed scene has a Level"] : []),
      "Options reach later hooks",
      "A message's author and last writer",
      "The hotbar's element",
    ]);
    expect(await documentsLeft()).toBe(0);
  });

  test("cleans up after a reload that cut it short", async () => {
    await startSelfCheck();
    await at.gm.page.waitForFunction(() => game.messages.some(({ type }) => type === "action"));
    await at.gm.reload();
    await expect.poll(documentsLeft).toBe(0);
  });
});
