import { SUPPLIES } from "../../rules/powers/power.ts";
import { choice, group, optionalNumber, optionalWhole, toggle, whole } from "../fields.ts";
import { carriedSchema } from "./carried-schema.ts";

const schema = () => ({
  ...carriedSchema(),
  kind: choice(["", ...SUPPLIES]),
  /** A torch's or lantern's bright light in feet, and how long one torch or flask lasts. Blank is the usual. */
  light: group({ radius: optionalWhole(1, 500), minutes: optionalWhole(1, 99_999) }),
  flame: group({
    /** The world time at which it burns out. Null while it isn't lit. */
    until: optionalNumber(),
    /** The seconds that it had left when it was put out. */
    left: whole(0, 0, 9_999_999),
  }),
  /** It sells for its full price, and gives XP when it is brought home. */
  valuable: toggle(),
  /** It has given that XP. */
  counted: toggle(),
});
type Schema = ReturnType<typeof schema>;

export class GearModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
