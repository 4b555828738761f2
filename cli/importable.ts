import { idOf } from "../tools/packs/ids.ts";
import type { ActorData } from "../src/statblock/actor.ts";
import manifest from "../system.json" with { type: "json" };
import { tokenDefaults } from "../tools/packs/token-defaults.ts";

/**
 * An actor as Foundry's Import Data wants it. It takes a file with no core version to be from before
 * version 10, and it overwrites an actor, so nothing that a new one is given applies.
 */
export function importable({ items, ...actor }: ActorData): { name: string; [key: string]: unknown } {
  const document = { effects: [], flags: {}, _stats: { coreVersion: manifest.compatibility.minimum } };
  return {
    ...actor,
    ...document,
    prototypeToken: { name: actor.name, ...tokenDefaults(false, actor.system.size), ...actor.prototypeToken },
    items: items.map((item, index) => ({ _id: idOf(`${actor.name}#${index}`), ...item, ...document })),
  };
}
