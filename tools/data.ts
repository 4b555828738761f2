/** An object read from JSON or YAML. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Merges objects at every depth into a new one. Later values win, and arrays are replaced whole. */
export function merge(...layers: Data[]): Data {
  const merged: Data = {};
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const earlier = merged[key];
    merged[key] = isData(earlier) && isData(value) ? merge(earlier, value) : value;
  }
  return merged;
}

/** A copy with every string, at any depth, passed through a function. */
export function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change));
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapStrings(each, change)]));
}
