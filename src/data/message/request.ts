import { fields, list, number, optionalWhole, text } from "../fields.ts";

export const CARD_ACTIONS = ["apply", "undo", "defend", "dodge", "parry", "confirm", "deny"] as const;
export type CardAction = (typeof CARD_ACTIONS)[number];

const schema = () => ({
  /** One of CARD_ACTIONS, or a key of the handlers in play/writer/handlers.ts. */
  action: text(),
  /** All that a handler is told. The fields below it are for cards. */
  details: new fields.ObjectField(),
  card: text(),
  /** Which of the card's lines; blank for all of them. */
  blow: optionalWhole(0, 999),
  /** apply: blank keeps the blow's scale. */
  scale: new fields.NumberField({ required: true, nullable: true, initial: null, min: 0, max: 2 }),
  /** apply: circumstances to switch on and off. */
  switchOn: list(text()),
  switchOff: list(text()),
  /** apply: who takes it instead. defend: who steps in. */
  actor: text(),
  token: text(),
  /** confirm and deny: which of the line's results is the question. */
  question: optionalWhole(0, 999),
  /** parry: in place of `blow`, several lines to answer at once, and those of them to parry. The rest are dodged. */
  answered: list(number()),
  parried: list(number()),
  /** parry: the defender's own d20, as JSON. */
  roll: text(),
  /** Why the writer turned it down: a key under PENNETRA.Refusal. */
  refusal: text(),
});
type Schema = ReturnType<typeof schema>;

export type RequestData = foundry.data.fields.SchemaField.InitializedData<Schema>;

/** Something asked of the writer. As a message, its author is vouched for by the server and it waits for a GM. */
export class RequestModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
