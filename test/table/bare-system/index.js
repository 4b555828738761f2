import { describeTable } from "../../browser/harness/index.js";

/** Runs a block in one world, on a system that has no rules to get in the way. */
export function describeBareTable(name, define) {
  describeTable(name, define, { shared: true, systemDir: import.meta.dirname });
}

/** A token that everyone sees the name of, and whose owners see its bar. */
export async function addPawn(gm, name, { owner, ...token } = {}) {
  const actor = await gm.addActor({ name, type: "pawn" }, { owner });
  return gm.addToken(actor, { displayName: 50, displayBars: 40, "bar1.attribute": "hp", ...token });
}

export function press(client, name, options) {
  return client.page.getByRole("button", { name, exact: true }).click(options);
}
