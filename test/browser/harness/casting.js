import { assignment, press } from "./moves.js";

/** The writer imports the casting code as it goes, and `idle` can't see an import that is cached. */
export async function castingsLanded(client) {
  await client.page.waitForFunction(() =>
    game.messages.contents.every(({ system }) => system.state !== "assigned" && system.state !== "landing"),
  );
  await client.idle();
}

/** Takes the assignment that is chosen in the open window. */
export async function confirmCasting(client) {
  await press(client, /^Cast/, assignment(client));
  await client.page.waitForFunction(() => game.messages.contents.at(-1).system.state !== "rolled");
  await castingsLanded(client);
}
