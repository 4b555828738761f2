import { group, list } from "../fields.ts";
import { powerSchema } from "../item/ability.ts";
import { cardSchema, number, partySchema, weaknessesField } from "./card-schema.ts";

const schema = () => ({
  ...cardSchema(),
  power: group(powerSchema()),
  total: number(),
  targets: list(
    group({
      party: group(partySchema()),
      weaknesses: weaknessesField(),
      /** 0 when the ability can't work on it at all. */
      saveDie: number(),
      /** 0 when no save was rolled. */
      save: number(),
    }),
  ),
});
type Schema = ReturnType<typeof schema>;

export type AbilityData = foundry.data.fields.SchemaField.InitializedData<Schema>;

export class AbilityCardModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
