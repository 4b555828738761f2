import { afterEach, expect, test } from "vitest";
import { nextRound, startCombat, strike } from "../harness/fight.js";
import { describeTable } from "../harness/index.js";
import { clicksOn, notices, passTime, seatUsers, statuses, warnings } from "./seats.js";

const TOO_LATE = "Total Defense takes the whole round, and something else has been done in this one.";

describeTable(
  "Conditions",
  (table) => {
    const seats = seatUsers(table);
    const clicks = clicksOn(table);
    afterEach(async () => {
      await seats.gm.setSetting("individualInitiative", false);
      await seats.gm.setSetting("ruleset", "double");
    });

    async function duel() {
      const { gm } = seats;
      const brenna = await gm.addActor("characters/fighter", { owner: "player" });
      const token = await gm.addToken(brenna, { column: 1, row: 1 });
      return { brenna, token, ogre: await gm.addToken("monsters/ogre", { column: 3, row: 1 }) };
    }

    const defense = (actor) => seats.player.read(actor, "system.defense");

    test("Total Defense lasts through the enemy's next turn, even in the next round", async () => {
      const { gm, player } = seats;
      const bystander = await table.visit("player2");
      const { brenna, token, ogre } = await duel();
      await clicks.begin(gm, 1, 6);
      await clicks.tracker(gm, "Next turn");
      await clicks.hud(gm, token, "prone");
      await clicks.act(player, brenna, "Total Defense");
      expect(await defense(brenna)).toBe(5);
      await clicks.act(player, brenna, "Stand up");
      expect(warnings(player)).toEqual([expect.stringContaining("takes the place of every other action")]);

      await clicks.nextRound(gm, 6, 1);
      await clicks.act(player, brenna, "Stand up");
      await clicks.tracker(player, "End turn");
      await clicks.click(
        (await strike(gm, ogre, "Gatepost", token, [4, 4])).getByRole("button", { name: "Close Window" }),
      );
      expect(await player.messages.last().textContent()).toMatch(/4 against Defense 5\s+Miss/);

      await clicks.nextRound(gm, 1, 6);
      expect(await defense(brenna)).toBe(4);
      expect(bystander.notifications).toEqual([]);
    });

    test("Total Defense is refused to a player who has attacked this round, even after a reload", async () => {
      const { gm, player } = seats;
      const { brenna, token, ogre } = await duel();
      await startCombat(gm);
      await strike(player, token, "Sword", ogre, [1, 1, 1]);
      await clicks.act(player, brenna, "Total Defense");
      await player.reload();
      await clicks.act(player, brenna, "Total Defense");
      expect(warnings(player)).toEqual(Array(2).fill(TOO_LATE));
      await nextRound(gm);
      await clicks.act(player, brenna, "Total Defense");
      expect(await statuses(gm, brenna)).toEqual(["totalDefense"]);
    });

    test("nor is it granted after a spell, a Quaff or an untargeted attack, or dropped once it has met a blow", async () => {
      const { gm, player } = seats;
      const { brenna, token, ogre } = await duel();
      await player.target();
      const spell = await gm.addItem(brenna, { name: "Zap", type: "ability", system: { formula: "1" } });
      const quaff = await gm.addItem(brenna, "classes/quaff");
      await gm.addItem(brenna, { name: "Ale", type: "gear", system: { kind: "booze" } });
      await startCombat(gm);
      const use = ({ uuid }) => player.run((item) => game.pennetra.use(item), uuid);
      const punchNobody = async () => {
        await player.queueDice(1, 2, 2);
        await player.run(
          (uuid) => void game.pennetra.attack(fromUuidSync(uuid), { skipDialog: true }),
          brenna.uuid,
        );
        await clicks.click(player.page.locator(".pen-target-prompt").getByRole("button", { name: "Roll" }));
      };
      // By keyboard, since the warnings pile up over the sheet.
      const pressTotalDefense = async () => {
        const sheet = await player.openSheet(brenna);
        await sheet.locator(".action-bar").getByRole("button", { name: "Total Defense" }).press("Enter");
        await table.idle();
      };
      for (const act of [() => use(spell), punchNobody, () => use(quaff)]) {
        await act();
        await pressTotalDefense();
        await clicks.hud(player, token, "totalDefense");
        expect([warnings(player), await defense(brenna)]).toEqual([[TOO_LATE, TOO_LATE], 4]);
        await nextRound(gm);
      }

      for (let press = 0; press < 3; press++) await pressTotalDefense();
      await strike(gm, ogre, "Gatepost", token, [4, 4]);
      await pressTotalDefense();
      expect([warnings(player), await defense(brenna)]).toEqual([[expect.stringContaining("met a blow")], 5]);
      await clicks.hud(player, token, "totalDefense");
      await use(spell);
      expect(warnings(player)).toEqual([expect.stringContaining("takes the place of every other action")]);
    });

    test("a combat left open on another scene is no longer anyone's fight", async () => {
      const { gm, player } = seats;
      const { brenna } = await duel();
      await startCombat(gm);
      await clicks.act(player, brenna, "Total Defense");
      const [yesterday, oldCombat] = await gm.run(() => [canvas.scene.uuid, game.combat.uuid]);
      const today = await gm.addScene();
      expect(await statuses(gm, brenna)).toEqual([]);
      const sheet = await player.openSheet(brenna);
      await sheet.locator("[data-action=explore]", { hasText: /lunch/i }).dispatchEvent("click");
      await table.idle();
      expect([warnings(player), await gm.read(brenna, "system.hadLunch")]).toEqual([[], true]);

      await gm.addToken(brenna);
      await gm.addToken("monsters/goblin", { column: 1 });
      await gm.queueDice(6, 1);
      await startCombat(gm);
      await clicks.act(player, brenna, "Total Defense");
      expect([warnings(player), await statuses(gm, brenna)]).toEqual([[], ["totalDefense"]]);
      await nextRound(gm);
      expect([await statuses(gm, brenna), await gm.read(oldCombat, "round")]).toEqual([[], 1]);
      await gm.delete(today);
      await gm.update(yesterday, { active: true });
    });

    test("a monster's Total Defense ends with the party's turn, and under Dodge & Parry adds no Defense", async () => {
      const { gm } = seats;
      const { ogre } = await duel();
      await clicks.begin(gm, 1, 6);
      await clicks.act(gm, ogre.actor, "Total Defense");
      expect(await defense(ogre.actor)).toBe(4);
      await gm.setSetting("ruleset", "dodge-parry");
      expect(await defense(ogre.actor)).toBe(3);
      await clicks.tracker(gm, "Next turn");
      expect(await statuses(gm, ogre.actor)).toEqual(["totalDefense"]);
      await clicks.nextRound(gm, 6, 1);
      expect(await statuses(gm, ogre.actor)).toEqual([]);
    });

    test("under individual initiative a guard ends as its own turn starts, and Dazed after the next round", async () => {
      const { gm, player } = seats;
      await gm.setSetting("individualInitiative", true);
      const { brenna, token } = await duel();
      await clicks.begin(gm, 6, 1);
      await clicks.hud(player, token, "guarding");
      await clicks.hud(gm, token, "dazed");
      await clicks.nextRound(gm, 1, 6);
      expect(await statuses(player, brenna)).toEqual(["guarding", "dazed"]);
      await clicks.tracker(gm, "Next turn");
      expect(await statuses(player, brenna)).toEqual(["dazed"]);
      await clicks.nextRound(gm, 1, 6);
      expect(await statuses(player, brenna)).toEqual([]);
    });

    test("outside a combat they run on world time, on unlinked tokens too", async () => {
      const { gm, player } = seats;
      const { brenna, ogre } = await duel();
      await clicks.act(player, brenna, "Total Defense");
      await clicks.hud(gm, ogre, "unconscious");
      await gm.update(ogre, { hidden: true });
      if (table.generation >= 14)
        expect(await gm.read(ogre.actor, "effects")).toMatchObject([{ showIcon: 2 }]);
      await passTime(gm, 599);
      expect(await statuses(gm, brenna)).toEqual([]);
      expect(await statuses(gm, ogre.actor)).toEqual(["unconscious"]);
      await passTime(gm, 1);
      expect(await statuses(gm, ogre.actor)).toEqual([]);
      expect((await notices(gm)).slice(1)).toEqual(["Unconscious It has worn off."]);
      expect(await notices(player)).toHaveLength(1);
    });

    test("Disarmed drops the first weapon that isn't natural, until it is picked up", async () => {
      const { gm, player } = seats;
      const { brenna, token } = await duel();
      await gm.addItem(brenna, {
        name: "Horns",
        type: "weapon",
        sort: -1,
        system: { properties: ["natural"] },
      });
      await clicks.hud(gm, token, "disarmed");
      const [{ flags }] = await gm.read(brenna, "effects");
      expect(await gm.read(`${brenna.uuid}.Item.${flags.pennetra.causes[0].what}`, "name")).toBe("Sword");
      await clicks.act(player, brenna, "Pick up weapon");
      expect(await statuses(gm, brenna)).toEqual([]);
    });

    test("a grappled player can't move, and tries once a round to break free", async () => {
      const { gm, player } = seats;
      const { brenna, token } = await duel();
      const stepRight = async (client) => {
        await client.select(token);
        await client.page.locator(`#board [data-token-id="${token.id}"] .token-body`).press("ArrowRight");
        await table.idle();
        return gm.read(token, "x");
      };
      await clicks.begin(gm, 6, 1);
      await clicks.hud(gm, token, "grappled");
      const [{ _id, flags }] = await gm.read(brenna, "effects");
      await gm.update(`${brenna.uuid}.ActiveEffect.${_id}`, {
        "flags.pennetra.causes": [{ ...flags.pennetra.causes[0], dc: 5 }],
      });
      expect(await stepRight(player)).toBe(100);
      expect(await stepRight(gm)).toBe(200);

      await player.queueDice(4, 5);
      for (const action of ["Break free", "Break free", "Total Defense"])
        await clicks.act(player, brenna, action);
      await clicks.click(
        (await strike(player, token, "Unarmed", [], [], { force: true })).getByRole("button", {
          name: "Close Window",
        }),
      );
      expect(warnings(player)).toEqual([
        expect.stringContaining("can't move"),
        ...Array(3).fill("This round's action went on trying to break free."),
      ]);
      await clicks.nextRound(gm, 6, 1);
      await clicks.act(player, brenna, "Break free");
      expect((await notices(gm)).filter((text) => text.startsWith("Break free"))).toEqual([
        expect.stringContaining("4 Still held 1d6 Needs 5 or more"),
        expect.stringContaining("5 Breaks free"),
      ]);
      await clicks.act(player, brenna, "Total Defense");
      expect(warnings(player)).toEqual([expect.stringContaining("break free")]);

      await clicks.hud(gm, token, "grappled");
      await clicks.act(player, brenna, "Be let go");
      expect(await stepRight(player)).toBe(300);
    });

    test("a monster rolls morale and reaction from its sheet", async () => {
      const { gm } = seats;
      const ogre = await gm.addActor("monsters/ogre");
      await gm.queueDice(5, 5, 5, 6, 6, 6);
      for (const action of ["Morale", "Morale", "Reaction"]) await clicks.act(gm, ogre, action);
      expect(await notices(gm)).toEqual([
        "Morale 10 Holds 2d6 (5, 5) It breaks above 10.",
        "Morale 11 Breaks 2d6 (5, 6) It breaks above 10. They flee They surrender",
        "Reaction 12 Friendly 2d6 (6, 6)",
      ]);
    });
  },
  { shared: true },
);
