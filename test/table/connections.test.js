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
      expect(await takeEvents(assistant)).toEqual(["GM joined", "GM left"]);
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

    test("a world of 5,000 messages and a pack of 5,000 actors loads", async () => {
      const many = (make) => Array.from({ length: 5000 }, (_, index) => make(index));
      table.addPack(
        "crowd",
        many((index) => ({ ...HERO, system: { armor: index % 5 } })),
      );
      table.world.documents.ChatMessage = many((index) => ({
        _id: String(index).padStart(16, "m"),
        content: "Hello",
      }));
      const gm = await table.join("gm");
      const counts = await gm.run(async () => {
        const index = await game.packs.get("world.crowd").getIndex({ fields: ["system.armor"] });
        return [game.messages.size, index.filter(({ system }) => system.armor === 4).length];
      });
      expect(counts).toEqual([5000, 1000]);
    });

    test.each([2, 3])(
      "a tab keeps its client settings over a reload, but not into the next test (%i)",
      async (value) => {
        const gm = await table.join("gm");
        const read = () => gm.run(() => game.settings.get("fixture", "client"));
        expect(await read()).toBe(1);
        await gm.setSetting("client", value);
        await gm.reload();
        expect(await read()).toBe(value);
      },
    );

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
