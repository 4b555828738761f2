import { fileURLToPath } from "node:url";

export const systemDir = fileURLToPath(new URL("fixture-system", import.meta.url));
export const HERO = { name: "Hero", type: "hero" };
export const TOOL = { name: "Rope", type: "tool" };

/** What the fixture system has been told in this tab since the last call. */
export function takeEvents(client) {
  return client.run(() => events.splice(0));
}
