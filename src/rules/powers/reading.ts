// Small readers for data that anyone may have written. Each fills in its default, or throws what is wrong.

/** Why a power can't be read. `cause` is a key under PENNETRA.PowerProblem, or under PENNETRA.Formula for a formula. */
export interface PowerProblem {
  cause: string;
  /** Such as "effects.0.formula". */
  field: string;
  value: string;
  /** The choices or limits that it missed. */
  allowed: string;
}

export class BadPower extends Error {
  readonly problem: PowerProblem;

  constructor(cause: string, field: string, value: unknown, allowed = "") {
    const shown = (typeof value === "string" ? value : (JSON.stringify(value) ?? "")).slice(0, 60);
    super(`${field || "power"}: ${cause} "${shown}" ${allowed}`.trim());
    this.problem = { cause, field, value: shown, allowed };
  }
}

export type Reader<Value> = (value: unknown, field: string) => Value;

const LONGEST_TEXT = 2000;

export const isMissing = (value: unknown): boolean => value === undefined || value === null || value === "";

export const text: Reader<string> = (value, field) => {
  if (isMissing(value)) return "";
  if (typeof value !== "string" && typeof value !== "number") throw new BadPower("notText", field, value);
  if (`${value}`.length > LONGEST_TEXT) throw new BadPower("tooLong", field, value, `${LONGEST_TEXT}`);
  return `${value}`.trim();
};

export function required(reader: Reader<string>): Reader<string> {
  return (value, field) => {
    const read = reader(value, field);
    if (!read) throw new BadPower("missing", field, "");
    return read;
  };
}

export const flag: Reader<boolean> = (value, field) => {
  if (isMissing(value)) return false;
  if (typeof value !== "boolean") throw new BadPower("notFlag", field, value);
  return value;
};

export function whole(initial: number, min: number, max: number): Reader<number> {
  return (value, field) => {
    if (isMissing(value)) return initial;
    const number = typeof value === "string" ? Number(value) : value;
    if (typeof number === "number" && Number.isInteger(number) && number >= min && number <= max)
      return number;
    throw new BadPower("notWhole", field, value, `${min}–${max}`);
  };
}

/** The first option is the default. */
export function oneOf<const Option extends string>(options: readonly [Option, ...Option[]]): Reader<Option> {
  return (value, field) => {
    const typed = text(value, field).toLowerCase();
    const found = typed ? options.find((option) => option.toLowerCase() === typed) : options[0];
    if (found === undefined)
      throw new BadPower("notChoice", field, value, options.filter(Boolean).join(", "));
    return found;
  };
}

export function listOf<Value>(reader: Reader<Value>, most: number): Reader<Value[]> {
  return (value, field) => {
    if (isMissing(value)) return [];
    if (!Array.isArray(value)) throw new BadPower("notList", field, value);
    if (value.length > most) throw new BadPower("tooMany", field, value.length, `${most}`);
    return value.map((entry, index) => reader(entry, `${field}.${index}`));
  };
}

/** A list of words, or one text with commas between them. */
export const words: Reader<string[]> = (value, field) =>
  listOf(text, 20)(typeof value === "string" ? value.split(",") : value, field).filter(Boolean);

/** Gives `read` a function that reads one field, and refuses any field that it didn't ask for. */
export function fieldsOf<Shape>(
  read: (get: <Value>(key: string, reader: Reader<Value>) => Value) => Shape,
): Reader<Shape> {
  return (value, field) => {
    const given = value ?? {};
    if (typeof given !== "object" || Array.isArray(given)) throw new BadPower("notObject", field, value);
    const known: string[] = [];
    const shape = read((key, reader) => {
      known.push(key);
      return reader(Reflect.get(given, key), field ? `${field}.${key}` : key);
    });
    const unknown = Object.keys(given).find((key) => !known.includes(key));
    if (unknown !== undefined) throw new BadPower("unknownField", field, unknown, known.join(", "));
    return shape;
  };
}
