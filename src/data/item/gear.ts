import { choice } from "../fields.ts";
import { carriedSchema } from "./carried-schema.ts";

/** The gear that a rule looks for. */
export const GEAR_KINDS = ["", "booze", "ration", "torch", "lantern", "oil", "material"] as const;

const schema = () => ({
  ...carriedSchema(),
  kind: choice(GEAR_KINDS),
});
type Schema = ReturnType<typeof schema>;

export class GearModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
