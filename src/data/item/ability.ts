import type { AnyMutableObject } from "fvtt-types/utils";
import { html } from "../fields.ts";
import { powersField } from "../fragments.ts";
import { migrateAbility } from "../migration/items.ts";

const schema = () => ({ description: html(), powers: powersField() });
type Schema = ReturnType<typeof schema>;

export class AbilityModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateAbility(source));
  }
}
