import { afterEach, expect, test } from "vitest";
import { describeTable } from "../harness/index.js";
import { startCombat } from "../harness/moves.js";
import { clicksOn, notices, seatUsers, warnings } from "./seats.js";

describeTable(
  "The combat tracker",
  (table) => {
    const seats = seatUsers(table);
    const clicks = clicksOn(table);
    afterEach(() => seats.gm.setSetting("individualInitiative", false));

    /** Brenna, who is the player's, and some goblins. */
    async function muster(goblins) {
      const { gm } = seats;
      const brenna = await gm.addActor("characters/fighter", { owner: "player" });
      await gm.addToken(brenna, { name: "Brenna" });
      const goblin = await gm.addActor("monsters/goblin");
      const tokens = [];
      for (let column = 1; column <= goblins; column++)
        tokens.push(await gm.addToken(goblin, { column, name: `Goblin ${column}` }));
      return tokens;
    }

    /** As the player has it: "Brenna 4", with a star on whoever has the turn. */
    function order() {
      return seats.player.run(() =>
        game.combat.turns.map(
          (one) => `${one === game.combat.combatant ? "*" : ""}${one.name} ${one.initiative}`,
        ),
      );
    }

    const worldTime = () => seats.player.run(() => game.time.worldTime);

    test("rolls for each side every round, once, and moves world time", async () => {
      const { gm, player } = seats;
      const [otherGm, bystander] = await Promise.all([table.visit("gm2"), table.visit("player2")]);
      await muster(2);
      await clicks.begin(gm, 3, 3);
      expect(await order()).toEqual(["*Brenna 3", "Goblin 1 3", "Goblin 2 3"]);
      const start = await worldTime();

      await gm.queueDice(2, 5);
      await clicks.tracker(otherGm, "Next round");
      expect(await order()).toEqual(["*Goblin 1 5", "Goblin 2 5", "Brenna 2"]);

      await clicks.tracker(gm, "Next turn");
      await clicks.tracker(gm, "Next turn");
      await gm.queueDice(6, 1);
      await clicks.tracker(player, "End turn");
      expect(await order()).toEqual(["*Brenna 6", "Goblin 1 1", "Goblin 2 1"]);
      expect((await worldTime()) - start).toBe(20);

      await clicks.tracker(gm, "Previous round");
      await clicks.tracker(gm, "Next round");
      expect(await notices(bystander)).toEqual([
        "Round 1 The party goes first The party 3 The foes 3",
        "Round 2 The foes go first The foes 5 The party 2",
        "Round 3 The party goes first The party 6 The foes 1",
      ]);
      expect([...player.notifications, ...bystander.notifications]).toEqual([]);
    });

    test("rolls once for a GM who is logged in twice", async () => {
      const { gm, player } = seats;
      await muster(1);
      const secondTab = await table.join(gm.user);
      await clicks.begin(secondTab, 4, 2);
      await clicks.nextRound(secondTab, 1, 2);
      expect(await order()).toEqual(["*Goblin 1 2", "Brenna 1"]);
      await secondTab.leave();
      await clicks.nextRound(gm, 5, 5);
      expect(await order()).toEqual(["*Brenna 5", "Goblin 1 5"]);
      expect(await notices(player)).toHaveLength(3);
    });

    test("rolls once when the writing tab changes halfway, or has closed", async () => {
      const { gm, player } = seats;
      await muster(1);
      await clicks.begin(gm, 1, 6);
      const endRound = () => player.page.evaluate(() => game.combat.nextRound().then(() => null));
      const rolledFor = (round) =>
        player.page.waitForFunction((wanted) => game.combat.flags.pennetra.rolledFor === wanted, round);

      // The second tab is the writer. It loses the job between the roll and its notice.
      const secondTab = await table.join(gm.user);
      await secondTab.queueDice(2, 3);
      await gm.queueDice(5, 4);
      await gm.run(() => Hooks.once("updateCombatant", () => window.dispatchEvent(new Event("keydown"))));
      await endRound();
      await rolledFor(2);
      await table.idle();
      expect(await order()).toEqual(["*Goblin 1 3", "Brenna 2"]);

      await secondTab.run(() => window.dispatchEvent(new Event("keydown")));
      await secondTab.leave();
      await endRound();
      await rolledFor(3);
      await table.idle();
      expect((await notices(player)).slice(1)).toEqual([
        "Round 2 The foes go first The foes 3 The party 2",
        "Round 3 The party goes first The party 5 The foes 4",
      ]);
    });

    test("catches up on a round that began with no GM online", async () => {
      const { gm, player } = seats;
      await muster(1);
      await clicks.begin(gm, 1, 6);
      await clicks.tracker(gm, "Next turn");
      await gm.leave();
      await clicks.tracker(player, "End turn");
      expect(await notices(player)).toHaveLength(1);
      seats.gm = await table.join(gm.user);
      await expect
        .poll(() => notices(player))
        .toEqual([expect.anything(), expect.stringMatching(/^Round 2/)]);
    });

    test("shares a player's roll and a typed number with the side, late joiners too", async () => {
      const { gm, player } = seats;
      await muster(2);
      await gm.addToken("monsters/bandit", { row: 1, name: "Hireling", disposition: 1 });
      await clicks.tracker(gm, "Add all tokens");
      await player.queueDice(4);
      await clicks.tracker(player, "Roll initiative for Brenna");
      await gm.queueDice(2);
      await clicks.tracker(gm, "Roll all");
      await clicks.tracker(gm, "Begin combat");
      expect(await order()).toEqual(["*Brenna 4", "Hireling 4", "Goblin 1 2", "Goblin 2 2"]);

      await gm.page.getByLabel("Initiative of Goblin 2").fill("6");
      await gm.page.keyboard.press("Tab");
      const ogre = await gm.addToken("monsters/ogre", { row: 3 });
      await gm.run(async (uuid) => (await fromUuid(uuid)).toggleCombatant(), ogre.uuid);
      expect(await order()).toEqual(["Goblin 1 6", "Goblin 2 6", "Ogre 6", "*Brenna 4", "Hireling 4"]);
    });

    test("rolls for each combatant under individual initiative, and keeps the hidden unnamed", async () => {
      const { gm, player } = seats;
      await gm.setSetting("individualInitiative", true);
      const [, lurker] = await muster(2);
      await gm.update(lurker, { hidden: true });
      await clicks.begin(gm, 3, 5, 3);
      expect(await order()).toEqual(["*Goblin 1 5", "Brenna 3", "Goblin 2 3"]);
      await clicks.nextRound(gm, 1, 2, 6);
      expect(await order()).toEqual(["*Goblin 2 6", "Brenna 2", "Goblin 1 1"]);
      expect(await notices(player)).toEqual(["Round 1 Goblin 1 5 Brenna 3", "Round 2 Brenna 2 Goblin 1 1"]);
    });

    test("prompts the GMs alone for morale, at the first loss and at half", async () => {
      const { gm, player } = seats;
      const [otherGm, bystander] = await Promise.all([table.visit("gm2"), table.visit("player2")]);
      const goblins = await muster(5);
      await gm.addToken("monsters/ogre", { row: 3 });
      await clicks.begin(gm, 6, 1);
      const setHp = (index, value) => otherGm.update(goblins[index].actor, { "system.hp.value": value });
      const afterInitiative = async (client) => (await notices(client)).slice(1);

      const writes = await table.writesDuring(() => setHp(0, 0));
      expect(writes.filter(({ documentName }) => documentName === "ActiveEffect")).toHaveLength(1);
      for (const value of [3, 0]) await setHp(0, value);
      await clicks.tracker(gm, "Remove Goblin 1");
      await clicks.tracker(gm, "Mark Goblin 2 defeated");
      expect(await afterInitiative(otherGm)).toEqual([
        "Morale check due The foes: a first loss. Still fighting: 5 of 6. Roll morale",
      ]);

      await otherGm.queueDice(4, 4);
      await clicks.chat(otherGm, "Roll morale");
      await setHp(2, 0);
      await setHp(3, 0);
      expect(await afterInitiative(gm)).toEqual([
        "Morale 8 The foes 2d6 (4, 4) Goblin (morale 7) Breaks Ogre (morale 10) Holds They flee They surrender",
        "Morale check due The foes: half are down. Still fighting: 3 of 6. Roll morale",
      ]);
      expect(await afterInitiative(player)).toEqual([]);
      expect([...player.notifications, ...bystander.notifications]).toEqual([]);

      await clicks.tracker(gm, "End combat");
      await clicks.click(gm.page.getByRole("button", { name: "Yes" }));
      expect(await afterInitiative(gm)).toEqual([expect.stringMatching(/^Morale 8/)]);
    });

    test("counts no old corpse as a loss, and takes a prompt back with the kill", async () => {
      const { gm } = seats;
      const [corpse, first, second] = await muster(5);
      const prompts = async ({ actor }, value) => {
        await gm.update(actor, { "system.hp.value": value });
        return (await notices(gm)).slice(1).map((text) => text.match(/foes: (.*)\. Roll/)[1]);
      };
      await prompts(corpse, 0);
      await startCombat(gm);
      const firstLoss = ["a first loss. Still fighting: 3 of 4"];
      expect(await prompts(first, 0)).toEqual(firstLoss);
      expect(await prompts(first, 3)).toEqual([]);
      expect(await prompts(second, 0)).toEqual(firstLoss);
      expect(await prompts(first, 0)).toEqual(["half are down. Still fighting: 2 of 4"]);
      expect(await prompts(first, 3)).toEqual(firstLoss);
    });

    test("says that the fight is over when a prompt has outlived it", async () => {
      const { gm } = seats;
      const [first] = await muster(3);
      await startCombat(gm);
      await gm.update(first.actor, { "system.hp.value": 0 });
      // As in a world from before a combat knew its prompts.
      await gm.run(async () => {
        await game.combat.update({ "flags.pennetra.morale.foes.prompt": "" });
        await game.combat.delete();
      });
      await clicks.chat(gm, "Roll morale");
      expect(warnings(gm)).toEqual(["None of them is fighting any more."]);
    });

    test("takes back an unanswered prompt when a newer one comes, or nobody is left to break", async () => {
      const { gm } = seats;
      const goblins = await muster(3);
      await startCombat(gm);
      const prompts = [];
      for (const { actor } of goblins) {
        await gm.update(actor, { "system.hp.value": 0 });
        prompts.push((await notices(gm)).slice(1));
      }
      expect(prompts).toEqual([
        [expect.stringContaining("first loss")],
        [expect.stringContaining("half")],
        ["No enemy is left End the fight"],
      ]);
    });
  },
  { shared: true },
);
