import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import english from "../lang/en/statblock.json" with { type: "json" };
import { importable } from "./importable.ts";
import {
  type Conversion,
  type Defense,
  isHardLock,
  type ConvertedMonster,
  type MonsterAttack,
  type Reading,
  toActorData,
  type Warning,
} from "../src/statblock/index.ts";

export const WORDS = english.PENNETRA.Statblock;

interface Remark {
  key: keyof typeof WORDS.Warning;
  data: Warning["data"];
}

/** What was rescaled or left as text. These ask for no decision, so only `--json` lists them. */
function remarksOf({ reading, monster }: Conversion): Remark[] {
  const { morale, attacks, family } = reading;
  const remarks: Remark[] = [];
  if (morale !== null && morale > 12 && monster.morale !== null)
    remarks.push({ key: "moraleScaled", data: { morale, scaled: monster.morale } });
  const rulings = monster.powers.filter(({ power }) => power.effects.every(({ kind }) => kind === "text"));
  for (const { name, effect, role } of attacks) {
    const data = { name: name ?? WORDS.Unnamed.attack, effect };
    if (rulings.some(({ source }) => source.startsWith(name ?? "(")))
      remarks.push({ key: role === "weapon" ? "attackEffect" : "attackNoDamage", data });
  }
  for (const { power, attacks: carriers, source } of family === "fifth" ? rulings : [])
    if (carriers.length === 0 && /\dd\d.*damage/i.test(source))
      remarks.push({ key: "notConverted", data: { text: power.name } });
  return remarks;
}

function messageOf({ key, data }: Remark): string {
  return WORDS.Warning[key].replace(/\{(\w+)\}/g, (_, name: string) => String(data[name]));
}

function monsterJson(
  { picture, powers, defenses, attacks, ...numbers }: ConvertedMonster,
  reading: Reading,
): object {
  return {
    ...numbers,
    img: picture?.img ?? null,
    count: reading.count,
    levels: reading.levels,
    attacks: attacks.map((attack, place) => ({
      ...attack,
      powers: powers.filter((it) => it.attacks.includes(place)).map(({ power }) => power.name),
    })),
    notes: reading.attacks
      .filter(({ effect, role }) => effect || role !== "weapon")
      .map(({ name, count, effect }) => ({ name, count, text: effect })),
    powers: powers.map(({ power }) => power),
    harmedOnlyBy: defenses.find(isHardLock)?.tags ?? [],
    defenses: defenses
      .filter(({ tags }) => tags.length > 0)
      .map(({ multiplier, tags, allBut }) => ({ multiplier, tags, allBut })),
    immune: defenses.flatMap(({ immune }) => immune),
  };
}

/** One entry of `--json`. Its shape is public. */
export function jsonOf(conversion: Conversion): object {
  const { reading, monster } = conversion;
  const warnings = [...conversion.warnings, ...remarksOf(conversion)];
  const { name, level, acAscending, acDescending, armor, hp, morale } = reading;
  const attacks = reading.attacks.map(({ name, count, averageDamage }) => ({ name, count, averageDamage }));
  return {
    read: { name, level, acAscending, acDescending, armor, hp, morale, attacks },
    monster: monsterJson(monster, reading),
    warnings: warnings.map((warning) => ({ ...warning, message: messageOf(warning) })),
  };
}

function attacksText(attacks: MonsterAttack[]): string {
  const routines = new Map<number, string[]>();
  for (const { name, count, penetration, damageDie, flatDamage, routine, harmless } of attacks) {
    const damage = harmless ? "-" : `d${damageDie}/${flatDamage}`;
    const text = `${count > 1 ? `${count} × ` : ""}${name ?? WORDS.Unnamed.attack} d${penetration}/${damage}`;
    routines.set(routine, [...(routines.get(routine) ?? []), text]);
  }
  return [...routines.values()].map((together) => together.join(", ")).join(" or ") || "-";
}

function defenseText({ multiplier, tags, allBut, immune }: Defense): string[] {
  const harms = `${allBut ? "all but " : ""}${tags.join(", ")}`;
  return [
    tags.length > 0 && `× ${multiplier} from ${harms}`,
    immune.length > 0 && `immune to ${immune.join(", ")}`,
  ].filter((text) => text !== false);
}

/** The lines under a monster's row. */
function specialsText({ powers, defenses }: ConvertedMonster): string[] {
  const names = [...new Set(powers.map(({ power }) => power.name))];
  return [
    ...(names.length > 0 ? [`  Powers: ${names.join(", ")}`] : []),
    ...(defenses.length > 0 ? [`  Defenses: ${defenses.flatMap(defenseText).join("; ")}`] : []),
  ];
}

export function tableOf(conversions: Conversion[]): string {
  const header = ["Name", "Level", "HP", "Defense", "Morale", "Attacks (Penetration/Damage/flat)"];
  const rows = conversions.map(({ monster: { name, level, hp, defense, morale, attacks } }) =>
    [name ?? WORDS.Unnamed.monster, level, hp, defense, morale ?? "-", attacksText(attacks)].map(String),
  );
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd();
  const body = conversions.flatMap(({ monster, warnings }, index) => [
    line(rows[index] ?? []),
    ...specialsText(monster),
    ...warnings.map((warning) => `  ! ${messageOf(warning)}`),
  ]);
  return [line(header), ...body].join("\n");
}

function fileStem(name: string): string {
  const words = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z\d]+/g) ?? ["monster"];
  const stem = words.join("-").slice(0, 60);
  // Windows keeps these names for devices.
  return /^(?:con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-monster` : stem;
}

/** Writes a file for each monster. A name that is taken gets a number, so nothing is overwritten. */
export function writeActors(conversions: Conversion[], folder: string): void {
  const lastNumbers = new Map<string, number>();
  try {
    mkdirSync(folder, { recursive: true });
    for (const { monster, original } of conversions) {
      const actor = importable(toActorData(monster, original, WORDS.Unnamed));
      const stem = fileStem(actor.name);
      const fileFor = (number: number): string =>
        path.join(folder, number > 1 ? `${stem}-${number}.json` : `${stem}.json`);
      let number = lastNumbers.get(stem) ?? 1;
      while (existsSync(fileFor(number))) number++;
      lastNumbers.set(stem, number);
      writeFileSync(fileFor(number), `${JSON.stringify(actor, null, 2)}\n`, { flag: "wx" });
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === "EEXIST" || code === "ENOTDIR" ? "a file is in the way" : message;
    throw new Error(`Can't write to the folder ${folder}: ${reason}.`, { cause: error });
  }
}
