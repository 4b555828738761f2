import type { Cause } from "./causes.ts";
import type { WoundCheck } from "./wounds.ts";

export const ITEM_ACTIONS = [
  "spend",
  "exhaust",
  "recharge",
  "useUp",
  "throw",
  "break",
  "drop",
  "snuff",
  "gain",
] as const;

/** What happens to one of a creature's items. */
export interface ItemChange {
  action: (typeof ITEM_ACTIONS)[number];
  /** The item's id. For `gain`, that of the item that `from` has lost. */
  item: string;
  name: string;
  /** For `spend`, `recharge` and `exhaust`, which of the item's powers. A spell is exhausted when Strain spends it. */
  power: number;
  from: string;
}

/** Everything that alters a creature in play is one of these, so one Undo serves all. */
export interface Change {
  id: string;
  /** The id of the creature that it alters. */
  who: string;
  /** The creature behind it, and for a hit the id of the weapon. */
  by: string;
  hitWith: string | null;
  /** When it happened. `turns` is how many of its own `who` had begun. */
  fight: string;
  round: number;
  turns: number;
  /** HP to take away; negative heals. */
  amount: number;
  /** The damage's type and tags. */
  harms: string[];
  /** The roll that the wound called for. */
  check: WoundCheck | null;
  sets: Cause[];
  /** Causes to end, by id, or all of a condition's by its key. */
  ends: string[];
  items: ItemChange[];
  /** Gold pieces gained; negative when lost. */
  coins: number;
  /** One of the things that are counted by the round, such as a parry. */
  spends: string;
}

/** As an amount: more than anything has. */
export const ALL_HP = 99_999;

export function changeTo(who: string, id: string, parts: Partial<Change> = {}): Change {
  const when = { fight: "", round: 0, turns: 0 };
  const hp = { amount: 0, harms: [], check: null };
  return {
    id,
    who,
    by: "",
    hitWith: null,
    ...when,
    ...hp,
    sets: [],
    ends: [],
    items: [],
    coins: 0,
    spends: "",
    ...parts,
  };
}
