import { expect, test } from "vitest";
import { describeTable } from "../browser/harness/index.js";
import { HERO, systemDir, takeEvents } from "./fixture.js";

const activeGM = (client) => client.run(() => game.users.activeGM?.name ?? null);

describeTable(
  "Connections",
  (table) => {
    test("a user is active until their last tab closes, and the highest GM leads", async () => {
      const assistant = await table.join("assistant");
      expect(await takeEvents(assistant)).toEqual(["init", "i18nInit", "setup", "ready"]);
      const [first, second] = await table.joinAll("gm", "gm");
      await first.leave();
      expect(await activeGM(assistant)).toBe("GM");
      await second.leave();
      expect(await activeGM(assistant)).toBe("Assistant");
      expect((await takeEvents(assistant)).at(-1)).toBe("GM left");
    });

    test("delayed messages keep their order, and a dropped tab's last write stands", async () => {
      const [gm, player] = await table.joinAll("gm", "player");
      const hero = await gm.addActor(HERO);
      const delays = [60, 0, 30];
      table.delayMessages(() => delays.shift() ?? 0, "gm");
      const dropped = table.dropAfterWrite(gm, ({ entries }) => entries[0].name === "Second");
      await gm.page.evaluate((id) => {
        for (const name of ["First", "Second", "Third"]) void game.actors.get(id).update({ name });
      }, hero.id);
      await dropped;
      expect(await player.read(hero, "name")).toBe("Second");
      expect(await activeGM(player)).toBe(null);
    });

    test("a stored document that is invalid is left out, and the rest load", async () => {
      table.expectError(/name: may not be a blank string/);
      table.world.documents.Actor.push(
        { ...HERO, _id: "a".repeat(16), name: "" },
        { ...HERO, _id: "b".repeat(16) },
      );
      const gm = await table.join("gm");
      expect(await gm.run(() => [game.actors.size, [...game.actors.invalidDocumentIds]])).toEqual([
        1,
        ["a".repeat(16)],
      ]);
    });
  },
  { systemDir, generations: [14] },
);
