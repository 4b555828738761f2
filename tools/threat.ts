import { parse } from "yaml";
import { World } from "../cli/forecast/world.ts";
import { chancesOf } from "../src/rules/dice.ts";
import { USUAL_TACTICS, type Group } from "../src/rules/forecast/encounter.ts";
import { howMany, type Grade } from "../src/rules/forecast/how-many.ts";
import { forecast, type Forecast } from "../src/rules/forecast/index.ts";
import type { Data } from "./data.ts";
import { CACHE, filesUnder, readJson, readText } from "./files.ts";

// How much the monsters and tables of the packs threaten the delve's four characters, raised to a level.

interface Built extends Data {
  type: string;
  items: Built[];
  system: { level: number; magic?: boolean; grants: { level: number; uuid: string }[] };
}

interface TableSource {
  description: string;
  results: { document: string; weight?: number; text: string }[];
}

const PARTY = ["fighter", "barbarian", "archer", "adventurer"];

const MAGIC_FROM = 4;

const built = (address: string): Built => readJson<Built>(`${CACHE}/packs/${address}.json`);

/** Two classes share the levels. It keeps its own gear, but its weapons come to count as magic. */
function raised(name: string, level: number): Built {
  const character = built(`characters/${name}`);
  const classes = character.items.filter(({ type }) => type === "class");
  for (const [place, { system }] of classes.entries()) {
    const reached = Math.ceil((level - place) / classes.length);
    for (const grant of system.grants) {
      if (grant.level > system.level && grant.level <= reached) character.items.push(featureAt(grant.uuid));
    }
    system.level = reached;
  }
  for (const { type, system } of character.items)
    if (type === "weapon" && level >= MAGIC_FROM) system.magic = true;
  return character;
}

function featureAt(uuid: string): Built {
  const features = filesUnder(`${CACHE}/packs/classes`).map((file) => readJson<Built>(file));
  const feature = features.find(({ _id }) => uuid.endsWith(`.${String(_id)}`));
  if (!feature) throw new Error(`Nothing is built at ${uuid}.`);
  return feature;
}

export class Proving {
  readonly #world: World;
  readonly #party: Group[];
  readonly #foes = new Map<string, Group>();
  readonly #fights: number;

  /** `level` is the party's, from 2 up. */
  constructor(level: number, fights: number, settings: Data = {}) {
    this.#world = new World(settings);
    this.#party = PARTY.map((name) => ({
      ...this.#world.read(raised(name, level)),
      side: "party",
      count: 1,
    }));
    this.#fights = fights;
  }

  fight(address: string, count = 1): Forecast {
    const foe = this.#foes.get(address) ?? { ...this.#world.read(built(address)), side: "foes", count };
    this.#foes.set(address, foe);
    const groups = [...this.#party, { ...foe, count }];
    const encounter = { ...this.#world.rules, morale: true, tactics: USUAL_TACTICS, groups };
    return forecast(encounter, { fights: this.#fights });
  }

  /** The share of a table's rolls that has each grade. */
  async sharesOf({ results }: TableSource): Promise<Record<Grade, number>> {
    const shares = { easy: 0, even: 0, deadly: 0 };
    const total = results.reduce((all, { weight = 1 }) => all + weight, 0);
    for (const { document, weight = 1, text } of results) {
      const counts = countsIn(text);
      // Only the counts that can be rolled are searched.
      const below = Math.min(...counts.keys()) - 1;
      const { even, deadly } = await howMany((nth) => this.fight(document, below + nth), counts.size);
      for (const [count, chance] of counts) {
        const grade = count - below < even ? "easy" : count - below < deadly ? "even" : "deadly";
        shares[grade] += (chance * weight) / total;
      }
    }
    return shares;
  }
}

/** Each number that a result's text may come to, with its chance. */
function countsIn(text: string): Map<number, number> {
  const [, count, size, plus = 0] = /^\[\[\/r (\d+)d(\d+)(?:\+(\d+))?\]\]/.exec(text) ?? [];
  if (!count) return new Map([[1, 1]]);
  const chances = chancesOf({ count: Number(count), size: Number(size) });
  return new Map([...chances].map(([sum, chance]) => [sum + Number(plus), chance]));
}

/** An encounter table, with the level that its description names. */
export function tableAt(file: string): TableSource & { level: number } {
  const table = parse(readText(file)) as TableSource;
  return { ...table, level: Number(/characters of level (\d+)/.exec(table.description)?.[1]) };
}
