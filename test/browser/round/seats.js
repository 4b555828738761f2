import { afterEach, beforeAll } from "vitest";

/**
 * Seats the GM and the owning player for a whole shared block, and empties the world after each test.
 * `others` names more seats, such as { bystander: "player2" }.
 */
export function seatUsers(table, others = {}) {
  const seats = {};
  beforeAll(async () => {
    const users = Object.entries({ gm: "gm", player: "player", ...others });
    await Promise.all(users.map(async ([seat, user]) => (seats[seat] = await table.join(user))));
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === "fail") await table.finishTest(task);
    await Promise.all([...table.clients].map(({ page }) => page.evaluate(closeWindows)));
    // By itself, since the end of a combat changes its actors and the log.
    await seats.gm.run(deleteAll, ["Combat"]);
    await seats.gm.run(deleteAll, ["Token", "Actor", "Item", "ChatMessage"]);
    for (const client of table.clients) client.notifications.length = 0;
  });
  return seats;
}

async function closeWindows() {
  practiceTable.dice.clear();
  for (const app of foundry.applications.instances.values()) if (app.document) await app.close();
  // They pile up over the sheets, where they would take the next test's clicks.
  for (const notification of document.querySelectorAll("#notifications > *")) notification.remove();
  document.querySelector("#token-hud:popover-open")?.hidePopover();
}

async function deleteAll(names) {
  for (const name of names) {
    const parent = name === "Token" ? game.scenes.active : null;
    const ids = [...((name === "Token" ? parent?.tokens : game.collections.get(name))?.keys() ?? [])];
    if (ids.length > 0) await getDocumentClass(name).deleteDocuments(ids, { parent });
  }
}

/** The text of each notice that this user can read, oldest first. */
export async function notices(client) {
  const texts = await client.messages
    .locator(".pen-notice")
    .evaluateAll((cards) => cards.map((card) => card.innerHTML.replace(/<[^>]+>/g, " ")));
  return texts.map((text) => text.replace(/\s+/g, " ").trim());
}

/** Takes the warnings that this user has had since the last call. */
export function warnings(client) {
  return client.notifications
    .splice(0)
    .filter(({ type }) => type.startsWith("warn"))
    .map(({ message }) => message.replaceAll("&#x27;", "'"));
}

export function statuses(client, actor) {
  return client.read(actor, "statuses");
}

/** The clicks that these tests make. Each waits until the table is idle again. */
export function clicksOn(table) {
  async function click(locator, options) {
    await locator.click(options);
    await table.idle();
  }

  async function inSidebar(client, tab, locator) {
    const button = client.page.locator("#sidebar").getByRole("tab", { name: tab });
    if (!(await locator.isVisible())) await button.click();
    await click(locator);
  }

  async function closingSheet(sheet) {
    await click(sheet.getByRole("button", { name: "Close Window" }));
  }

  return {
    click,

    tracker(client, name) {
      return inSidebar(
        client,
        /Combat/,
        client.page.locator("#combat").getByRole("button", { name, exact: true }).first(),
      );
    },

    chat(client, name) {
      return inSidebar(client, /Chat/, client.messages.getByRole("button", { name }).first());
    },

    /** Presses a button of the sheet's action bar, even one that is marked as ruled out. */
    async act(client, actor, name, options) {
      const sheet = await client.openSheet(actor);
      await click(sheet.locator(".action-bar").getByRole("button", { name }), {
        force: true,
        ...options,
      });
      await closingSheet(sheet);
    },

    /** Toggles a status in the token's menu. */
    async hud(client, token, status) {
      const onBoard = client.page.locator(`#board [data-token-id="${token.id}"]`);
      await onBoard.getByRole("button", { name: /^Controls for/ }).press("Enter");
      await click(client.page.locator(`#token-hud [data-status-id="${status}"]`));
      await client.page.evaluate(() => document.querySelector("#token-hud").hidePopover());
    },

    /** Begins a combat of every token. The dice are the party's and then the foes'. */
    async begin(gm, ...dice) {
      await this.tracker(gm, "Add all tokens");
      await gm.queueDice(...dice);
      await this.tracker(gm, "Begin combat");
    },

    async nextRound(gm, ...dice) {
      await gm.queueDice(...dice);
      await this.tracker(gm, "Next round");
    },
  };
}

export function passTime(gm, seconds) {
  return gm.run((delta) => game.time.advance(delta).then(() => null), seconds);
}
