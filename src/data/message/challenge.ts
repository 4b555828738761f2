import { amount, choice, group, list, number, optionalNumber, text } from "../fields.ts";
import { termsSchema } from "../item/challenge.ts";
import { storedFigureSchema } from "./stored-figure.ts";

export const MOST_HOURS = 9999;

const schema = () => ({
  /** rolled: the dice await their goals. assigned: final, with the inventory yet to change. settled: all done. */
  state: choice(["rolled", "assigned", "settled"]),
  source: group(storedFigureSchema()),
  item: group({ name: text(), img: text() }),
  ...termsSchema(),
  results: list(number()),
  order: list(number()),
  /** What is being made: a copy of the item at `uuid`, or plain gear without one. Blank for nothing. */
  product: group({ name: text(), uuid: text() }),
  materials: list(group({ id: text(), name: text(), planned: number() })),
  /** What the work should take; 0 when nobody said. */
  hours: amount(0, 0, MOST_HOURS),
  /** The world's time at which it is over, once the GM has let the time pass. */
  doneAt: optionalNumber(),
});
type Schema = ReturnType<typeof schema>;

export type ChallengeData = foundry.data.fields.SchemaField.InitializedData<Schema>;

export class ChallengeCardModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
