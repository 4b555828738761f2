import { group, list, text } from "../fields.ts";
import { pileSchema, type Pile } from "../treasure-schema.ts";
import { partySchema, type Party } from "./party.ts";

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

/** What one of the fallen leaves. */
export interface Remains extends Pick<Pile, "coins" | "lots"> {
  party: Party;
  note: LootData["notes"][number];
}

/** Loot keeps its own copy of each item, so it outlasts the tokens that it came from. */
export class LootModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
