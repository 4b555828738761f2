import type { Encounter, Group } from "../../src/rules/forecast/encounter.ts";
import { problemWithPowers } from "../../src/rules/powers/read-power.ts";
import { commonApi, coreModelFor } from "../../table/common/index.ts";
import { runtime, type Runtime } from "../../table/common/runtime.ts";
import { expandObject, getProperty } from "../../table/common/utils/index.ts";
import { isData, type Data } from "../../tools/data.ts";
import { ActiveEffect, Actor, Item } from "./documents.ts";

// A world with no browser, in which the system's own code reads actors for a forecast.

/** It reads what either version exports. */
const GENERATION = 14;

/** What a forecast needs of each document. The rest, such as an actor's token, can't then be a reason to refuse it. */
const KEPT = {
  Actor: ["name", "type", "system", "flags"],
  Item: ["name", "type", "system", "flags", "sort"],
  ActiveEffect: ["name", "system", "flags", "changes", "duration", "disabled", "transfer", "statuses"],
};

export interface Entrant extends Omit<Group, "side" | "count"> {
  name: string;
  leftOut: string[];
}

const defaults: Data = {};
let current = { settings: {} as Data, words: {} as Data };

function localize(key: string): string {
  const words = getProperty(current.words, key);
  return typeof words === "string" ? words : key;
}

const hosted = { ...runtime };
Object.assign(globalThis, {
  foundry: commonApi(GENERATION),
  Actor,
  Item,
  ActiveEffect,
  game: {
    release: { generation: GENERATION },
    time: { worldTime: 0 },
    combats: [],
    settings: {
      register: (_system: string, key: string, setting: Data): unknown => (defaults[key] = setting.default),
      get: (_system: string, key: string): unknown => current.settings[key] ?? defaults[key],
    },
    i18n: {
      lang: "en",
      localize,
      format: (key: string, data: Data): string =>
        localize(key).replaceAll(/\{(\w+)\}/g, (_, name: string) => String(data[name])),
    },
  },
});
Object.assign(runtime, hosted);

const system = await import("./system.js");
system.registerSettings();
Actor.applyEffects = system.applyEffects;

const OWN_RUNTIME: Runtime = {
  generation: GENERATION,
  modelFor: (name, type) => system.dataModels[name]?.[type] ?? coreModelFor(name),
  typesOf: (name) => Object.keys(system.dataModels[name] ?? {}),
  classFor: (name) =>
    name === "Actor"
      ? system.PennetraActor
      : name === "Item"
        ? system.PennetraItem
        : system.PennetraActiveEffect,
  findDocument: () => null,
};

function childrenOf(parent: Data, field: string): Data[] {
  const children = parent[field] ?? [];
  if (!Array.isArray(children) || !children.every(isData))
    throw new Error(`Its ${field} must be a list of objects.`);
  return children;
}

/** With an id, which a document that was never stored doesn't have. */
function trimmed(documentName: keyof typeof KEPT, data: Data, place: number): Data {
  const kept = Object.fromEntries(
    Object.entries(data).filter(([key]) => KEPT[documentName].some((each) => key.split(".")[0] === each)),
  );
  const source = { ...expandObject(kept), _id: data._id ?? `${place}`.padStart(16, "n") };
  if (documentName === "ActiveEffect") return { name: "Effect", ...source };
  const effects = childrenOf(data, "effects").map((effect, index) => trimmed("ActiveEffect", effect, index));
  if (documentName === "Item") return { ...source, effects };
  const items = childrenOf(data, "items").map((item, index) => trimmed("Item", item, index));
  return { ...source, effects, items };
}

/** A power that can't be read would otherwise be passed over in silence. */
function checkPowers(items: readonly Data[]): void {
  for (const item of items) {
    const problem = problemWithPowers(getProperty(item, "system.powers") ?? []);
    if (problem) throw new Error(`${String(item.name)}: ${system.problemText(problem)}`);
  }
}

function entrantOf(data: Data): Entrant {
  if (data.type !== "character" && data.type !== "monster")
    throw new Error(
      `Its type must be "character" or "monster", and is ${JSON.stringify(data.type) ?? "missing"}.`,
    );
  const source = system.PennetraActor.migrateData(trimmed("Actor", structuredClone(data), 0));
  checkPowers(childrenOf(source, "items"));
  // An invalid child would only be logged, and left out.
  for (const item of childrenOf(source, "items")) {
    for (const effect of childrenOf(item, "effects")) system.PennetraActiveEffect.fromSource(effect);
    system.PennetraItem.fromSource(item);
  }
  for (const effect of childrenOf(source, "effects")) system.PennetraActiveEffect.fromSource(effect);
  const actor = new system.PennetraActor(source);
  actor.prepareData();
  const group = system.groupOf(actor);
  return { ...group, name: actor.name, leftOut: system.leftOutOf(actor, group.profile) };
}

export class World {
  readonly #chosen: typeof current;

  /** Settings left out have their defaults. `words` is the system's language file. */
  constructor(settings: Data, words: Data = {}) {
    const unknown = Object.keys(settings).find((key) => !(key in defaults));
    if (unknown)
      throw new Error(`No setting is named ${unknown}. There are: ${Object.keys(defaults).join(", ")}.`);
    this.#chosen = { settings, words };
  }

  get rules(): Pick<Encounter, "ruleset" | "individualInitiative" | "consequences"> {
    return this.#within(system.worldRules);
  }

  /** `data` is an actor as it is exported or stored, or as `Actor.create` takes it. Throws for any other. */
  read(data: Data): Entrant {
    return this.#within(() => entrantOf(data));
  }

  /** A practice table may be running in this process, with a runtime of its own. */
  #within<Result>(work: () => Result): Result {
    const before = { ...runtime };
    current = this.#chosen;
    Object.assign(runtime, OWN_RUNTIME);
    try {
      return work();
    } finally {
      Object.assign(runtime, before);
    }
  }
}
