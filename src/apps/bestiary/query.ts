import { searchable } from "../common/text.ts";
import { FACETS, type BestiaryEntry, type Facet } from "./entry.ts";

export const RANGES = ["level", "defense"] as const;
export const SORT_KEYS = ["name", "level", "hp", "defense"] as const;

/** The value of each control, by its name. A blank one lets everything through. */
export type Filters = Partial<
  Record<"text" | "source" | "does" | Facet | `${(typeof RANGES)[number]}${"Min" | "Max"}`, string>
>;

export interface SortOrder {
  key: (typeof SORT_KEYS)[number];
  descending: boolean;
}

function testsOf(filters: Filters): ((entry: BestiaryEntry) => boolean)[] {
  const tests: ((entry: BestiaryEntry) => boolean)[] = [];
  if (filters.source) tests.push(({ source }) => source === filters.source);
  for (const key of RANGES) {
    const [least, most] = [filters[`${key}Min`], filters[`${key}Max`]];
    if (least) tests.push(({ facts }) => facts !== null && facts[key] >= Number(least));
    if (most) tests.push(({ facts }) => facts !== null && facts[key] <= Number(most));
  }
  for (const facet of FACETS) {
    const kind = filters[facet];
    if (kind) tests.push(({ facts }) => facts?.kinds[facet].includes(kind) ?? false);
  }
  return tests;
}

/** Takes entries in order of name, which settles ties. Those with hidden numbers go last. */
export function sortEntries(
  byName: readonly BestiaryEntry[],
  { key, descending }: SortOrder,
): readonly BestiaryEntry[] {
  if (key === "name") return descending ? byName.toReversed() : byName;
  return byName.toSorted(({ facts: a }, { facts: b }) =>
    a && b ? (a[key] - b[key]) * (descending ? -1 : 1) : Number(!a) - Number(!b),
  );
}

/** Every word must be in the name or the concept. With `namesFirst`, "ogre" finds the Ogre before its cook. */
export function findEntries(
  entries: readonly BestiaryEntry[],
  filters: Filters,
  namesFirst: boolean,
): BestiaryEntry[] {
  const words = searchable(filters.text ?? "")
    .split(/\s+/)
    .filter(Boolean);
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word));
  const tests = testsOf(filters);
  const found = entries.filter((entry) => hasAll(entry.allWords) && tests.every((test) => test(entry)));
  if (!namesFirst || words.length === 0) return found;

  const phrase = words.join(" ");
  const rank = ({ nameWords }: BestiaryEntry): number =>
    nameWords === phrase ? 0 : hasAll(nameWords) ? 1 : 2;
  return [0, 1, 2].flatMap((wanted) => found.filter((entry) => rank(entry) === wanted));
}
