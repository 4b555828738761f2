import { amount, choice, group, list, number, optionalWhole, text, toggle, type DataOf } from "../fields.ts";
import { storedFigureSchema } from "./stored-figure.ts";

const strike = () =>
  group({
    penetration: number(),
    damageDie: number(),
    flatDamage: number(),
    damageBonus: number(),
    maneuverDie: number(),
    extraAttacks: toggle(),
    guardAbove: number(),
    attackBonus: number(),
    woundDice: group({ count: number(), size: number() }),
    woundBonus: number(),
    harms: list(text()),
    ranged: toggle(),
    harmless: toggle(),
    damageCut: number(),
    favored: toggle(),
    hindered: toggle(),
    drunk: toggle(),
  });

const targetSchema = () => ({
  party: group(storedFigureSchema()),
  defender: group({
    defense: number(),
    exposed: toggle(),
    elusive: toggle(),
    dodge: number(),
    bands: list(group({ name: text(), edge: number(), dr: number() })),
    otherDr: list(group({ reason: text(), name: text(), amount: number() })),
    weaknesses: list(
      group({
        multiplier: amount(1, 0, 10),
        tags: list(text()),
        circumstance: text(),
        stopsOthers: toggle(),
        allBut: toggle(),
      }),
    ),
  }),
  resistsWell: list(text()),
  immune: list(text()),
  /** The round that it was attacked in, after which nobody can step in. */
  round: text(),
});

/** One swing's attempt to hit one of the card's targets. A swing stores these as `aims`. */
const attemptSchema = () => ({
  target: number(),
  /** `open` until the writer or the defender has chosen. */
  defense: choice(["dodge", "open", "parry"]),
  parryDie: number(),
  parryBonus: number(),
  /** What the parry will be paid from when the blow lands. */
  pool: text(),
  breaksBow: toggle(),
  /** The d4s for extra hits. */
  extras: list(number()),
  resist: optionalWhole(1, 20),
});

/** One roll of the pool. "3 × d6" has three. */
const swingSchema = () => ({
  results: list(number()),
  order: list(number()),
  situation: group({ bonus: toggle(), penalty: toggle() }),
  /** A stock maneuver's key, or the words typed in; blank for none. */
  maneuver: text(),
  aims: list(group(attemptSchema())),
  fumble: text(),
  /** "broken", or a condition. */
  fumbleEffect: text(),
});

/** One weapon's attacks. */
export const attackSchema = () => ({
  thrown: toggle(),
  /** A free attack, paid for with an attack of opportunity. */
  opportunity: toggle(),
  strike: strike(),
  targets: list(group(targetSchema())),
  swings: list(group(swingSchema())),
});

export type StoredAttack = DataOf<typeof attackSchema>;
export type AttackTarget = StoredAttack["targets"][number];
export type Swing = StoredAttack["swings"][number];
export type Attempt = Swing["aims"][number];
