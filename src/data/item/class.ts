import { MAX_LEVEL } from "../../rules/classes.ts";
import { amount, group, html, list, text, toggle, whole } from "../fields.ts";
import { powersField } from "../fragments.ts";

const schema = () => ({
  description: html(),
  powers: powersField(),
  /** Tells classes apart, whatever they are called. */
  key: text(),
  level: whole(1, 1, MAX_LEVEL),
  hpBase: whole(4, 0, 99),
  hpPerLevel: whole(4, 0, 99),
  stepsPenetration: toggle(),
  forbidsArmor: toggle(),
  attackPerLevel: amount(0.5, 0, 2),
  /** The features and abilities that arrive by level. */
  grants: list(group({ level: whole(1, 1, MAX_LEVEL), uuid: text() })),
});
type Schema = ReturnType<typeof schema>;

export class ClassModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
