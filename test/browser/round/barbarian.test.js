import { lastCard } from "../harness/moves.js";
import { expect, test } from "vitest";
import { SHIFT, strike } from "../harness/fight.js";
import { describeTable } from "../harness/index.js";
import { clicksOn, notices, passTime, seatUsers, statuses, warnings } from "./seats.js";

describeTable(
  "A Barbarian",
  (table) => {
    const seats = seatUsers(table);
    const clicks = clicksOn(table);

    const addUlf = (changes) => seats.gm.addActor("characters/barbarian", { owner: "player", ...changes });

    async function itemOf(actor, matches) {
      const { _id } = (await seats.gm.read(actor, "items")).find(({ system }) => matches(system));
      return `${actor.uuid}.Item.${_id}`;
    }

    /** Ulf, raging, in a combat with two goblins. */
    async function brawl() {
      const { gm, player } = seats;
      const ulf = await addUlf();
      const token = await gm.addToken(ulf, { column: 1, row: 1 });
      const goblin = await gm.addActor("monsters/goblin");
      const goblins = [await gm.addToken(goblin, { column: 3 }), await gm.addToken(goblin, { column: 4 })];
      await clicks.begin(gm, 6, 1);
      await clicks.act(player, ulf, "Rage");
      expect(await statuses(gm, ulf)).toEqual(["raging"]);
      return { ulf, token, goblins };
    }

    test("leaves a Rage only on 2 in 6, tried once a round, and is refused what it rules out", async () => {
      const { gm, player } = seats;
      const { ulf, token } = await brawl();
      for (const action of ["Total Defense", "Quaff"]) await clicks.act(player, ulf, action);
      await clicks.hud(player, token, "totalDefense");
      expect(warnings(player)).toEqual(Array(3).fill(expect.stringContaining("Rage allows nothing")));

      await player.queueDice(3, 2);
      await clicks.hud(player, token, "raging");
      await clicks.act(player, ulf, "Rage");
      await clicks.act(player, ulf, "Rage");
      expect(warnings(player)).toEqual([
        expect.stringContaining("2-in-6"),
        expect.stringContaining("One attempt"),
      ]);
      expect(await statuses(gm, ulf)).toEqual(["raging"]);
      expect((await notices(gm)).at(-1)).toContain("3 Rages on");

      await clicks.nextRound(gm, 6, 1);
      await clicks.act(player, ulf, "Rage");
      expect(await statuses(gm, ulf)).toEqual([]);
      expect((await notices(gm)).at(-1)).toContain("2 Calms down");
    });

    test("has dice that follow Rage and the level typed on the sheet, and never compound", async () => {
      const { gm, player } = seats;
      const ulf = await addUlf();
      const sheet = await player.openSheet(ulf);
      const dice = async () =>
        (await sheet.locator(".attack", { hasText: "Handaxe" }).textContent()).match(/d\d+/g);
      const rage = () => clicks.click(sheet.locator(".action-bar").getByRole("button", { name: "Rage" }));
      async function typeLevel(level) {
        await sheet.getByRole("tab", { name: "Classes" }).click();
        await sheet.getByLabel("Level in Barbarian").fill(level);
        await player.page.keyboard.press("Enter");
        await table.idle();
        await sheet.getByRole("tab", { name: "Fight" }).click();
      }

      expect(await dice()).toEqual(["d6", "d6"]);
      await rage();
      for (const xp of [1, 2, 3, 4, 5]) await gm.update(ulf, { "system.xp": xp });
      expect(await dice()).toEqual(["d6", "d8"]);
      await typeLevel("4");
      expect(await dice()).toEqual(["d6", "d10"]);
      await rage();
      await player.delete(await itemOf(ulf, ({ key }) => key === "barbarian"));
      expect(await dice()).toEqual(["d4", "d6"]);
    });

    test("stops raging at the GM's word, at 0 HP, and when the last enemy falls", async () => {
      const { gm, player } = seats;
      const [otherGm, bystander] = await Promise.all([table.visit("gm2"), table.visit("player2")]);
      const { ulf, goblins } = await brawl();
      await clicks.act(otherGm, ulf, "Rage");
      expect(await statuses(gm, ulf)).toEqual([]);

      await clicks.act(player, ulf, "Rage");
      await player.update(ulf, { "system.hp.value": 0 });
      expect(await statuses(gm, ulf)).toEqual(["down"]);
      await clicks.act(player, ulf, "Rage");
      expect(warnings(player)).toEqual(["Down: can't act."]);

      await player.update(ulf, { "system.hp.value": 5 });
      await clicks.act(player, ulf, "Rage");
      await gm.update(goblins[0].actor, { "system.hp.value": 0 });
      expect(await statuses(gm, ulf)).toEqual(["raging"]);
      await otherGm.update(goblins[1].actor, { "system.hp.value": 0 });
      expect(await statuses(gm, ulf)).toEqual([]);
      expect((await notices(bystander)).filter((text) => text.includes("No enemy is left"))).toHaveLength(1);
      expect(bystander.notifications).toEqual([]);
    });

    test("rages on when the blow that felled the last enemy is taken back, and not when it only changes", async () => {
      const { gm, player } = seats;
      const { ulf, token, goblins } = await brawl();
      await gm.update(goblins[0].actor, { "system.hp.value": 0 });
      await strike(player, token, "Handaxe", goblins[1], [3, 3], SHIFT);
      const seen = [await statuses(gm, ulf)];
      for (const name of ["Apply double: ×2", "Undo", "Apply", "Apply half: ½"]) {
        await clicks.chat(gm, new RegExp(`^${name}$`));
        seen.push(await statuses(gm, ulf));
      }
      expect(seen).toEqual([[], [], ["raging"], [], ["raging"]]);
      expect((await notices(player)).filter((text) => /passes|goes on/.test(text))).toHaveLength(4);
    });

    test("rages on when End Combat is cancelled, and not when it is confirmed", async () => {
      const { gm } = seats;
      const otherGm = await table.visit("gm2");
      const { ulf, token, goblins } = await brawl();
      for (const status of ["dazed", "prone"]) await clicks.hud(gm, token, status);
      await clicks.hud(gm, goblins[0], "totalDefense");
      const endCombat = async (answer) => {
        await clicks.tracker(otherGm, "End combat");
        await clicks.click(otherGm.page.getByRole("button", { name: answer, exact: true }));
        return [...(await statuses(gm, ulf)), ...(await statuses(gm, goblins[0].actor))];
      };
      expect(await endCombat("No")).toEqual(["raging", "dazed", "prone", "totalDefense"]);
      expect(await endCombat("Yes")).toEqual(["prone"]);
    });

    test("quaffs one booze a double click, heals no further than the maximum, and is drunk for an hour", async () => {
      const { gm, player } = seats;
      const ulf = await addUlf({ "system.hp.value": 22 });
      const booze = await itemOf(ulf, ({ kind }) => kind === "booze");
      await gm.update(booze, { "system.quantity": 2, name: "Schnaps" });
      await player.queueDice(5, 4);
      await clicks.act(player, ulf, "Quaff", { clickCount: 2 });
      expect(await gm.read(ulf, "system.hp.value")).toBe(29);

      await passTime(gm, 3000);
      await clicks.act(player, ulf, "Quaff");
      expect(await gm.read(ulf, "system.hp")).toEqual({ value: 30, max: 30 });
      expect(await lastCard(gm).innerText()).toMatch(/Quaff[^]*6[^]*1d6 \+ 2[^]*Drunk[^]*Regained 1 HP/);
      await clicks.act(player, ulf, "Quaff");
      expect(warnings(player)).toEqual(["There is no booze to drink."]);

      await passTime(gm, 3599);
      expect(await statuses(gm, ulf)).toEqual(["drunk"]);
      await passTime(gm, 1);
      expect(await statuses(gm, ulf)).toEqual([]);
      expect(await notices(player)).toEqual(["Drunk It has worn off."]);
    });

    test("has one Mighty Strength a day, outside combat", async () => {
      const { gm, player } = seats;
      const ulf = await addUlf();
      await player.update(await itemOf(ulf, ({ key }) => key === "barbarian"), { "system.level": 3 });
      const feature = await itemOf(ulf, ({ key }) => key === "mightyStrength");
      await player.queueDice(19);
      await clicks.act(player, ulf, "Intimidate");
      expect((await notices(gm)).at(-1)).toContain("19 They are cowed 1d20 Needs 19 or under");
      await clicks.act(player, ulf, "Mighty Strength");

      const fresh = { "system.powers": [{ to: "self", free: true, uses: { max: 1 } }] };
      await gm.update(feature, fresh);
      await clicks.act(player, ulf, "Mighty Strength");
      expect(await gm.read(feature, "system.powers.0.uses.spent")).toBe(1);

      await gm.update(feature, fresh);
      await gm.addToken(ulf);
      await clicks.begin(gm, 1);
      await clicks.act(player, ulf, "Mighty Strength");
      expect(warnings(player)).toEqual([
        expect.stringContaining("Already used"),
        expect.stringContaining("in combat"),
      ]);
    });

    test("posts each notice with its roll, to those whom the visibility mode names", async () => {
      const { gm, player } = seats;
      const bystander = await table.visit("player2");
      const ulf = await addUlf();
      const readers = { public: [1, 1, 1], gm: [1, 1, 0], blind: [1, 0, 0], self: [0, 1, 0] };
      const counts = () =>
        Promise.all([gm, player, bystander].map(async (one) => (await notices(one)).length));
      for (const [mode, expected] of Object.entries(readers)) {
        const before = await counts();
        await player.setChatMode(mode);
        await player.queueDice(5);
        await clicks.click((await player.openSheet(ulf)).getByRole("button", { name: /Strength check/ }));
        expect(
          (await counts()).map((count, index) => count - before[index]),
          mode,
        ).toEqual(expected);
      }
      await player.setChatMode("public");
      expect(await gm.run(() => game.messages.contents[0].rolls.map(({ total }) => total))).toEqual([5]);
    });
  },
  { shared: true },
);
