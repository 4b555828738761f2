import { World } from "../cli/forecast/world.ts";
import { sum } from "../src/rules/dice.ts";
import { USUAL_TACTICS } from "../src/rules/forecast/encounter.ts";
import { forecast } from "../src/rules/forecast/index.ts";
import { grantsReached, type GrantingClass } from "../src/rules/levels.ts";
import type { Data } from "../tools/data.ts";
import { CACHE, filesUnder, readJson } from "../tools/files.ts";

// What each class adds to a mixed party. docs/figures.md has the results. Run `npm run build` first.

const FIGHTS = 1000;
const SCORES = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 };

const GEAR = {
  fighter: ["weapons/sword", "armor/chain-shirt", "armor/light-wooden-shield"],
  barbarian: ["weapons/greataxe", "gear/booze", "gear/booze"],
  wizard: ["weapons/quarterstaff"],
  thief: ["weapons/sword", "armor/leather"],
  adventurer: ["weapons/sword", "armor/leather"],
};
type ClassKey = keyof typeof GEAR;
const MIXED: ClassKey[] = ["fighter", "barbarian", "wizard", "thief"];
/** In the order of learning. */
const SPELLS = ["lullaby", "ember-dart", "furnace-door", "knit", "hold-that-thought"];

/** By level: crowds, brutes, the undead and monsters with tricks. */
const FOES: Record<string, number>[] = [
  { goblin: 12, bandit: 7, skeleton: 6, wolf: 5, orc: 4, ghoul: 3, bear: 2, ogre: 2 },
  { goblin: 16, bandit: 9, skeleton: 8, wolf: 6, orc: 6, ghoul: 4, owlbear: 2, ogre: 2 },
  { bandit: 12, skeleton: 11, wolf: 8, orc: 7, ghoul: 4, owlbear: 2, ogre: 3, troll: 2 },
  { bandit: 16, skeleton: 14, orc: 9, ghoul: 6, owlbear: 3, ogre: 4, troll: 3, giant: 2 },
];

const packed = (address: string): Data => readJson<Data>(`${CACHE}/packs/${address}.json`);
const FEATURES = filesUnder(`${CACHE}/packs/classes`).map((file) => readJson<Data>(file));

function copyOf(item: Data, system: Data = {}): Data {
  const { _id, ...copy } = item;
  return { ...copy, system: { ...(item.system as Data), ...system } };
}

function character(key: ClassKey, level: number): Data {
  const profession = copyOf(packed(`classes/${key}`), { level });
  const reached = [...grantsReached([profession.system as GrantingClass]).keys()];
  const items = [
    profession,
    ...FEATURES.filter(({ _id }) => reached.some((uuid) => uuid.endsWith(String(_id)))),
    ...(key === "wizard" ? SPELLS.slice(0, level + 1) : []).map((slug) => packed(`abilities/${slug}`)),
    ...GEAR[key].map((address) =>
      copyOf(packed(address), address.startsWith("gear") ? {} : { equipped: true }),
    ),
  ];
  return { name: key, type: "character", system: { abilities: SCORES }, items };
}

/** The mean over the level's foes, in percent. */
function winsOf(world: World, party: readonly ClassKey[], level: number): number {
  const members = party.map((key) => ({
    ...world.read(character(key, level)),
    side: "party" as const,
    count: 1,
  }));
  const wins = Object.entries(FOES[level - 1] ?? {}).map(([name, count]) => {
    const foes = { ...world.read(packed(`monsters/${name}`)), side: "foes" as const, count };
    const encounter = { ...world.rules, morale: true, tactics: USUAL_TACTICS, groups: [...members, foes] };
    return forecast(encounter, { seed: 1, fights: FIGHTS }).win.value;
  });
  return Math.round((100 * sum(wins)) / wins.length);
}

const instead = (gone: ClassKey, other: ClassKey): ClassKey[] =>
  MIXED.map((key) => (key === gone ? other : key));
const PARTIES: [string, ClassKey[]][] = [
  ["One of each", MIXED],
  ...MIXED.map((key): [string, ClassKey[]] => [`An Adventurer for the ${key}`, instead(key, "adventurer")]),
  ...MIXED.map((key): [string, ClassKey[]] => [`Without the ${key}`, MIXED.filter((other) => other !== key)]),
  ...MIXED.map((key): [string, ClassKey[]] => [`Four of the ${key}`, MIXED.map(() => key)]),
];

const world = new World({ ruleset: "double" });
console.log("Fights won in 100, at levels 1 to 4");
for (const [title, party] of PARTIES)
  console.log(
    title.padEnd(34),
    FOES.map((_, place) => `${winsOf(world, party, place + 1)}`.padStart(3)).join(" "),
  );
