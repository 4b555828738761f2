import { html } from "../fields.ts";
import { powersField } from "../fragments.ts";

const schema = () => ({ description: html(), powers: powersField() });
type Schema = ReturnType<typeof schema>;

export class AbilityModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
