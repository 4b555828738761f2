import { beforeAll, expect, test } from "vitest";
import { describeTable } from "../browser/harness/index.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

async function openTab(client, name) {
  await client.page.getByRole("tab", { name }).click();
  return client.page.getByRole("tabpanel", { name });
}

describeTable(
  "The page",
  (table) => {
    let gm, player;

    async function say(client, text) {
      await client.page.locator("#chat").getByLabel("Chat message").fill(text);
      await client.page.keyboard.press("Enter");
      await table.idle();
    }

    beforeAll(async () => {
      [gm, player] = await table.joinAll("gm", "player");
    });

    test("typed text stays text, and a bad command is kept for mending", async () => {
      await say(player, "<b>Hello</b>");
      expect(await gm.messages.last().locator(".message-content").textContent()).toBe("<b>Hello</b>");
      table.expectError(/\/dance is not a chat command/);
      await say(player, "/dance");
      expect(await player.page.getByLabel("Chat message").inputValue()).toBe("/dance");
    });

    test("a roll follows the chosen visibility", async () => {
      await player.page.getByLabel("Roll visibility").selectOption({ label: "Blind" });
      await player.queueDice(5);
      await say(player, "/r 1d6 + 70");
      expect(await gm.messages.last().locator(".dice-total").textContent()).toBe("75");
      expect(await player.messages.last().locator(".message-content").textContent()).not.toContain("75");
    });

    test("every copy of a message follows its changes", async () => {
      await button(gm.page, "Collapse sidebar").click();
      const message = await player.create("ChatMessage", { content: "First" });
      expect(await gm.page.locator("#chat-notifications .message-content").allTextContents()).toEqual([
        "First",
      ]);
      await openTab(gm, "Chat");
      await button(gm.messages.last(), "Pop out message").click();
      await button(gm.page, "Pop out chat log").click();
      await player.update(message, { content: "Second" });
      expect(await gm.page.getByText("Second", { exact: true }).count()).toBe(3);
      await button(player.messages.last(), "Delete message").click();
      await table.idle();
      expect(await gm.page.getByText("Second", { exact: true }).count()).toBe(0);
      await button(gm.page, "Close Window").click();
    });

    test("the GM shares and deletes an actor from the directory", async () => {
      await gm.addActor({ name: "Ada", type: "character" });
      const [mine, theirs] = [await openTab(gm, "Actors"), await openTab(player, "Actors")];
      expect(await button(theirs, "Ada").count()).toBe(0);
      await button(mine, "Ownership of Ada").click();
      await gm.page.getByLabel("Player", { exact: true }).selectOption("Owner");
      await button(gm.page, "Save").click();
      await button(theirs, "Ada").waitFor();
      await button(mine, "Delete Ada").click();
      await button(gm.page, "Yes").click();
      await button(theirs, "Ada").waitFor({ state: "detached" });
    });

    test("a hidden pack is the GM's alone, and its entries import", async () => {
      const monsters = '[data-pack="pennetra.monsters"]';
      expect(await (await openTab(player, "Compendiums")).locator(monsters).count()).toBe(0);
      await (await openTab(gm, "Compendiums")).locator(monsters).click();
      await button(gm.page, "Import Ogre").click();
      await button(await openTab(gm, "Actors"), "Ogre").waitFor();
      await button(gm.page, "Close Window").click();
    });

    test("a journal turns its pages, and a table draws to the chat", async () => {
      const pages = ["One", "Two"].map((name, sort) => ({
        name,
        sort,
        type: "text",
        text: { content: `<p>Page ${name}</p>` },
      }));
      const journal = await gm.openSheet(await gm.create("JournalEntry", { name: "Notes", pages }));
      await button(journal, "Two").click();
      await journal.getByText("Page Two").waitFor();
      await button(journal, "Close Window").click();
      const results = [{ type: "text", name: "Rain", range: [1, 2] }];
      const sheet = await gm.openSheet(
        await gm.create("RollTable", { name: "Sky", formula: "1d2", results }),
      );
      await button(sheet, "Draw").click();
      await table.idle();
      expect(await gm.messages.last().textContent()).toContain("Rain");
      await button(sheet, "Close Window").click();
    });

    test("a world setting is offered to the GM only, and saves", async () => {
      for (const client of [gm, player]) {
        await client.run(() => {
          const choices = { 1: "One", 2: "Two" };
          const setting = { name: "Count", scope: "world", config: true, type: Number, default: 1, choices };
          game.settings.register("probe", "count", setting);
        });
      }
      await (await openTab(gm, "Settings")).getByLabel("Count", { exact: true }).selectOption("Two");
      await table.idle();
      expect(await player.run(() => game.settings.get("probe", "count"))).toBe(2);
      expect(await (await openTab(player, "Settings")).getByLabel("Count", { exact: true }).count()).toBe(0);
    });

    test("messages stay light under a dark interface", async () => {
      await gm.page.getByRole("switch", { name: "Dark interface theme" }).click();
      const schemeOf = (locator) => locator.evaluate((element) => getComputedStyle(element).colorScheme);
      const parts = [gm.page.locator("body"), gm.page.locator("#sidebar"), gm.messages.last()];
      expect(await Promise.all(parts.map(schemeOf))).toEqual(["light", "dark", "light"]);
    });

    test("a long log draws only its latest batch", async () => {
      await gm.run(async () => {
        await ChatMessage.createDocuments(
          Array.from({ length: 101 }, (_, index) => ({ content: `Line ${index}` })),
        );
      });
      await player.reload();
      expect(await player.messages.count()).toBe(100);
      await button(player.page, "Show earlier messages").click();
      await player.page.getByText("Line 0", { exact: true }).waitFor();
    });
  },
  { shared: true },
);
