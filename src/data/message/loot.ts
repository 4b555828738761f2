import { group, list, text } from "../fields.ts";
import { pileSchema, type Pile } from "../treasure-schema.ts";
import { storedFigureSchema, type StoredFigure } from "./stored-figure.ts";

const schema = () => ({
  ...pileSchema(),
  /** The hoard table that it was rolled on. */
  table: text(),
  fallen: list(group(storedFigureSchema())),
  /** Drawn for GMs alone: a monster's rewards, or a table's words. */
  notes: list(group({ name: text(), text: text() })),
});
type Schema = ReturnType<typeof schema>;

export type LootData = foundry.data.fields.SchemaField.InitializedData<Schema>;

/** What one of the fallen leaves. */
export interface Remains extends Pick<Pile, "coins" | "lots"> {
  party: StoredFigure;
  note: LootData["notes"][number];
}

/** Loot keeps its own copy of each item, so it outlasts the tokens that it came from. */
export class LootModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
