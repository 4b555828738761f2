import { RULESET_IDS } from "../../rules/rulesets/ruleset.ts";
import { amount, choice, fields, group, list, text, toggle, whole } from "../fields.ts";
import { recordSchema } from "../fragments.ts";

export const number = () => whole(0, -99999, 99999);

/** Someone on a card, as they were when it was rolled. An `actor` left blank is a target that was only described. */
export const partySchema = () => ({
  actor: text(),
  token: text(),
  name: text(),
  img: text(),
  /** Players who don't own it may not read its name. */
  nameless: toggle(),
});

export const weaknessesField = () =>
  list(
    group({ multiplier: amount(1, 0, 10), tags: list(text()), circumstance: text(), stopsOthers: toggle() }),
  );

const optionalRecord = () => new fields.SchemaField(recordSchema(), { nullable: true, initial: null });

/** Where one blow stands. Only the writer fills these in. */
const receiptSchema = () => ({
  /** `idle` has nothing to apply, or nobody to apply it to. */
  state: choice(["idle", "waiting", "applied", "undone", "gone"]),
  recipient: group(partySchema()),
  /** The id of the Defend that moved the damage to `recipient`; blank when nobody stepped in. */
  defendedBy: text(),
  scale: amount(1, 0, 2),
  circumstances: list(text()),
  damage: optionalRecord(),
  /** A maneuver's or an ability's condition, and the actor that has it. */
  effect: optionalRecord(),
  effectOn: text(),
  /** The last request carried out, so that it isn't carried out again. */
  request: text(),
});

/**
 * rolled: the dice await their assignment. assigned: final, and the writer's to act on. asking: defenders are choosing.
 * held: its numbers no longer match the actors', so the GM decides. refused: it can't be genuine. settled: see the receipts.
 */
const CARD_STATES = ["rolled", "assigned", "asking", "held", "refused", "settled"] as const;

/** What attack and ability cards share. */
export const cardSchema = () => ({
  state: choice(CARD_STATES),
  /** Why it is held or refused: a key under PENNETRA.Card.Doubt. */
  doubt: text(),
  ruleset: choice(RULESET_IDS),
  source: group(partySchema()),
  /** `id` is blank for bare hands. */
  item: group({ id: text(), name: text(), img: text() }),
  receipts: list(group(receiptSchema())),
});

type DataOf<Schema extends () => foundry.data.fields.DataSchema> =
  foundry.data.fields.SchemaField.InitializedData<ReturnType<Schema>>;
export type Party = DataOf<typeof partySchema>;
export type Receipt = DataOf<typeof receiptSchema>;
