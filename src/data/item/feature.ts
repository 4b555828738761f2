import { FEATURE_KEYS } from "../../rules/classes.ts";
import { choice, html, whole } from "../fields.ts";
import { powersField } from "../fragments.ts";

const schema = () => ({
  description: html(),
  /** The rule that it switches on. Blank for a feature that is only text and effects. */
  key: choice(["", ...FEATURE_KEYS]),
  /** The maneuver die, the steps of Rage or the extra attacks of opportunity, by `key`. */
  value: whole(0, 0, 20),
  powers: powersField(),
});
type Schema = ReturnType<typeof schema>;

export class FeatureModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
