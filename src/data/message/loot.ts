import { group, list, text } from "../fields.ts";
import { pileSchema } from "../treasure-schema.ts";
import { partySchema } from "./party.ts";

const schema = () => ({
  ...pileSchema(),
  /** The hoard table that it was rolled on. */
  table: text(),
  fallen: list(group(partySchema())),
  /** Drawn for GMs alone: a monster's rewards, or a table's words. */
  notes: list(group({ name: text(), text: text() })),
});
type Schema = ReturnType<typeof schema>;

export type LootData = foundry.data.fields.SchemaField.InitializedData<Schema>;

/** Loot keeps its own copy of each item, so it outlasts the tokens that it came from. */
export class LootModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
