import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { USUAL_TACTICS, type Encounter, type Profile } from "../src/rules/forecast/encounter.ts";
import { SIDES, type Side } from "../src/rules/round.ts";
import type { Data } from "./data.ts";
import { CACHE, fromRoot, readJson } from "./files.ts";
import { loadModels } from "./models.ts";

// Runs the system's own data models on built pack actors, with just enough of a document around them.

interface Stored {
  name: string;
  type: string;
  sort?: number;
  system: Data;
  items?: Stored[];
  effects?: { disabled?: boolean; transfer?: boolean }[];
}

interface System {
  hp: { value: number };
  prepareDerivedData(): void;
}

type Model = new (source: Data, options: { parent: unknown }) => System;

interface SystemCode {
  registerSettings(): void;
  profileOf(actor: unknown): Profile;
  worldRules(): Pick<Encounter, "ruleset" | "individualInitiative" | "consequences">;
}

const models = (await loadModels()) as unknown as Record<string, Record<string, Model>>;

class PackDocument {
  readonly name: string;
  readonly type: string;
  readonly sort: number;
  readonly system: System;

  constructor(documentName: string, { name, type, sort = 0, system }: Stored) {
    const Model = models[documentName]?.[type];
    if (!Model) throw new Error(`${name} is not an ${documentName}.`);
    this.name = name;
    this.type = type;
    this.sort = sort;
    this.system = new Model(system, { parent: this });
  }
}

class Item extends PackDocument {}

class Actor extends PackDocument {
  readonly statuses = new Set<string>();
  readonly effects = [];
  readonly items: { contents: Item[] };

  constructor(stored: Stored) {
    super("Actor", stored);
    const items = stored.items ?? [];
    const passedOn = items.flatMap((item) => item.effects ?? []).filter(({ transfer }) => transfer !== false);
    if ([...(stored.effects ?? []), ...passedOn].some(({ disabled }) => !disabled)) {
      throw new Error(`${stored.name} has Active Effects, which only the forecast window applies.`);
    }
    this.items = { contents: items.map((item) => new Item("Item", item)) };
    this.system.prepareDerivedData();
  }
}

const defaults: Data = {};
let chosen: Data = {};
const settings = {
  register: (_system: string, key: string, setting: Data): unknown => (defaults[key] = setting.default),
  get: (_system: string, key: string): unknown => chosen[key] ?? defaults[key],
};
Object.assign(globalThis, { Actor, Item, game: { settings, i18n: { localize: String } } });

const load = (file: string): Promise<object> => import(pathToFileURL(fromRoot(file)).href);
const code = {
  ...(await load("src/settings.ts")),
  ...(await load("src/apps/forecast/profile.ts")),
} as SystemCode;
code.registerSettings();

function actorAt(address: string): Actor {
  const file = `${CACHE}/packs/${address}.json`;
  if (!existsSync(fromRoot(file)))
    throw new Error(`Nothing is built at ${address}. Check it, or run npm run build.`);
  return new Actor(readJson<Stored>(file));
}

/** Each side is counts by address, such as `{ "monsters/orc": 8 }`. Settings left out have their defaults. */
export function packEncounter(
  sides: Record<Side, Record<string, number>>,
  worldSettings: Data = {},
): Encounter {
  const unknown = Object.keys(worldSettings).find((key) => !(key in defaults));
  if (unknown)
    throw new Error(`No setting is named ${unknown}. There are: ${Object.keys(defaults).join(", ")}.`);
  chosen = worldSettings;
  const groups = SIDES.flatMap((side) =>
    Object.entries(sides[side]).map(([address, count]) => {
      const actor = actorAt(address);
      return { side, count, hp: actor.system.hp.value, profile: code.profileOf(actor) };
    }),
  );
  return { ...code.worldRules(), morale: true, tactics: USUAL_TACTICS, groups };
}
