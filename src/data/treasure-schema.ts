import { anyObject, group, list, number, text, type DataOf } from "./fields.ts";

const purse = () => group({ gp: number(), sp: number(), cp: number() });
const some = () => ({ lot: text(), quantity: number() });

/** Coins and things that nobody carries: what a fight or a hoard left, or the party's stash. */
export const pileSchema = () => ({
  coins: purse(),
  /** An emptied lot stays for as long as a claim names it. */
  lots: list(group({ id: text(), quantity: number(), item: anyObject() })),
  /** What has left the pile, by the id of the request. `to` is an actor's UUID, or blank for the stash. */
  claims: list(
    group({
      id: text(),
      parts: list(group({ to: text(), name: text(), coins: purse(), lots: list(group(some())) })),
    }),
  ),
});

export type Pile = DataOf<typeof pileSchema>;
export type Lot = Pile["lots"][number];
export type ClaimPart = Pile["claims"][number]["parts"][number];

/** One return home, written down before any of it is handed out. */
export interface Homecoming {
  id: string;
  xp: number;
  awards: { to: string; xp: number }[];
  /** The UUIDs of the valuables that it counts. */
  valuables: string[];
}

/** All that the party owns together. It is one setting, so that one write changes it. */
export interface Treasury {
  stash: Pile;
  /** The coins found since the last return home, in copper. */
  found: number;
  homecoming: Homecoming | null;
  /** The latest requests that have added to it. */
  requests: string[];
}

export interface Shop {
  isOpen: boolean;
  /** Of the listed prices. */
  percent: number;
  /** The GM's own prices in copper, by an item's UUID. Null takes it off sale. */
  prices: { uuid: string; copper: number | null }[];
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "pennetra.treasury": Partial<Treasury>;
    "pennetra.shop": Partial<Shop>;
    "pennetra.secondLevelXp": number;
  }
}
