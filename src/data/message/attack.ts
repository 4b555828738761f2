import { HARMFUL_CONDITIONS } from "../../rules/conditions.ts";
import { choice, group, list, optionalWhole, text, toggle } from "../fields.ts";
import { cardSchema, number, partySchema, weaknessesField } from "./card-schema.ts";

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
    hindered: toggle(),
    drunk: toggle(),
  });

const targetSchema = () => ({
  party: group(partySchema()),
  defender: group({
    defense: number(),
    exposed: toggle(),
    dodge: number(),
    bands: list(group({ name: text(), edge: number(), dr: number() })),
    otherDr: list(group({ reason: text(), name: text(), amount: number() })),
    weaknesses: weaknessesField(),
  }),
  resistsWell: list(text()),
  immune: list(text()),
  /** The round that it was attacked in, after which nobody can step in. */
  round: text(),
});

/** One swing's business with one of the card's targets. */
const aimSchema = () => ({
  target: number(),
  /** `open` until the writer or the defender has chosen. */
  defense: choice(["dodge", "open", "parry"]),
  parryDie: number(),
  parryBonus: number(),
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
  aims: list(group(aimSchema())),
  fumble: text(),
  fumbleEffect: choice(["", "broken", ...HARMFUL_CONDITIONS]),
});

const schema = () => ({
  ...cardSchema(),
  thrown: toggle(),
  /** A free attack, paid for with an attack of opportunity. */
  opportunity: toggle(),
  strike: strike(),
  targets: list(group(targetSchema())),
  swings: list(group(swingSchema())),
  /** Rolls kept off the message, and so from 3D dice, until the defenders have chosen. */
  sealed: list(text()),
});
type Schema = ReturnType<typeof schema>;

export type AttackData = foundry.data.fields.SchemaField.InitializedData<Schema>;
export type AttackTarget = AttackData["targets"][number];
export type Swing = AttackData["swings"][number];
export type Aim = Swing["aims"][number];

export class AttackCardModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
