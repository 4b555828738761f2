// What format 1 stored, where that differs from today. A macro may have left out any part of an item.

import type { StoredAttack } from "../message/attack.ts";
import type { CardData, Receipt } from "../message/card.ts";
import type { StoredFigure } from "../message/stored-figure.ts";
import type { Entry } from "../../rules/ledger.ts";
import type { Weakness } from "../../rules/weakness.ts";

export type Source = Record<string, unknown>;

/** An ability had one formula, save and condition. It or a feature had uses by the day. */
export interface OldPower {
  formula?: string | undefined;
  heals?: boolean;
  damageType?: string | undefined;
  save?: { dc?: number; against?: string; damage?: string | undefined };
  condition?: string | undefined;
  uses?: { max?: number; spent?: number };
}

export const OLD_POWER_KEYS = ["formula", "heals", "damageType", "save", "condition", "uses"];

/** In the flags of a condition's effect. */
export interface OldConditionFlags {
  weapon?: string;
  dc?: number;
  duration?: { endsAt: number | null; combat: string; lastRound: number; since: string };
}

/** What one blow did to one actor. Its id was "card.line", then a request's id if it had one, then "effect" for a condition. */
export interface OldRecord extends Pick<Entry, "id" | "amount" | "lost" | "check" | "undone"> {
  added: string[];
  removed: string[];
}

export interface OldReceipt extends Omit<Receipt, "costs" | "results" | "dice"> {
  damage: OldRecord | null;
  effect: OldRecord | null;
  effectOn: string;
}

export interface OldAbilityTarget {
  party: StoredFigure;
  weaknesses: Weakness[];
  saveDie: number;
  save: number;
}

interface OldCard extends Pick<CardData, "state"> {
  source: StoredFigure;
  item: { id: string; name: string; img: string };
  receipts: (OldReceipt | Receipt)[];
}

export type OldAttackCard = OldCard & StoredAttack;
export type OldAbilityCard = OldCard & { power: OldPower; total: number; targets: OldAbilityTarget[] };
