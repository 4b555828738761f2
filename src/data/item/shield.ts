import { toggle, whole } from "../fields.ts";
import { carriedSchema } from "./carried-schema.ts";

const schema = () => ({
  ...carriedSchema(),
  equipped: toggle(),
  broken: toggle(),
  parryBonus: whole(2, 0, 99),
  extraParries: whole(1, 0, 99),
  /** Parries every frontal melee attack for free, and nothing else. */
  tower: toggle(),
});
type Schema = ReturnType<typeof schema>;

export class ShieldModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
