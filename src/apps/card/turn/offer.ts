import type { CardButton } from "../button.ts";

/** One question to this reader about several of a turn's blows, which are listed by who is struck. */
export interface Offer {
  kind: "defend" | "parry";
  /** Names it among the card's parts. */
  part: string;
  title: string;
  hint: string;
  choices: { name: string; note: string; buttons: CardButton[] }[];
  buttons: CardButton[];
}

/** In the order that each key first comes. */
export function groupedBy<Each, Key>(
  list: readonly Each[],
  keyOf: (each: Each) => Key,
): Map<Key, [Each, ...Each[]]> {
  const groups = new Map<Key, [Each, ...Each[]]>();
  for (const each of list) {
    const key = keyOf(each);
    const group = groups.get(key);
    if (group) group.push(each);
    else groups.set(key, [each]);
  }
  return groups;
}
