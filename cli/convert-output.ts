import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import english from "../lang/en/statblock.json" with { type: "json" };
import { importable } from "./importable.ts";
import { type Conversion, type MonsterAttack, toActorData, type Warning } from "../src/statblock/index.ts";

export const WORDS = english.PENNETRA.Statblock;

function messageOf({ key, data }: Warning): string {
  return WORDS.Warning[key].replace(/\{(\w+)\}/g, (_, name: string) => String(data[name]));
}

/** One entry of `--json`. Its shape is public. */
export function jsonOf({ reading, monster, warnings }: Conversion): object {
  const { name, level, acAscending, acDescending, armor, hp, morale } = reading;
  const attacks = reading.attacks.map(({ name, count, averageDamage }) => ({ name, count, averageDamage }));
  return {
    read: { name, level, acAscending, acDescending, armor, hp, morale, attacks },
    monster,
    warnings: warnings.map((warning) => ({ ...warning, message: messageOf(warning) })),
  };
}

function attacksText(attacks: MonsterAttack[]): string {
  const routines = new Map<number, string[]>();
  for (const { name, count, penetration, damageDie, flatDamage, routine } of attacks) {
    const text = `${count > 1 ? `${count} × ` : ""}${name ?? WORDS.Unnamed.attack} d${penetration}/d${damageDie}/${flatDamage}`;
    routines.set(routine, [...(routines.get(routine) ?? []), text]);
  }
  return [...routines.values()].map((together) => together.join(", ")).join(" or ") || "-";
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
  const body = conversions.flatMap(({ warnings }, index) => [
    line(rows[index] ?? []),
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
