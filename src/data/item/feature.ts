import { FEATURE_KEYS } from "../../rules/classes.ts";
import { choice, group, html, list, modifier, text, whole } from "../fields.ts";
import { powersField } from "../fragments.ts";

const schema = () => ({
  description: html(),
  /** The rule that it switches on. Blank for a feature that is only text and effects. */
  key: choice(["", ...FEATURE_KEYS]),
  /** The maneuver die, the steps of Rage or the extra attacks of opportunity, by `key`. */
  value: whole(0, 0, 20),
  /** Added to those of its owner. */
  resistsWell: list(text()),
  /** Each is offered when its owner rolls a check. `to` says which checks, in words. */
  checks: list(group({ bonus: modifier(), to: text() })),
  powers: powersField(),
});
type Schema = ReturnType<typeof schema>;

export class FeatureModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
