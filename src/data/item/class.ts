import { MAX_LEVEL } from "../../rules/classes.ts";
import { amount, group, html, list, optionalWhole, text, toggle, whole } from "../fields.ts";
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
  forbidsShield: toggle(),
  /** Armor with a higher Defense turns off all that the class has granted. */
  armorLimit: optionalWhole(1, 20),
  /** How many spells it knows at level 1, and how many more at each later level. */
  spells: group({ first: whole(0, 0, 20), perLevel: whole(0, 0, 20) }),
  attackPerLevel: amount(0.5, 0, 2),
  /** The features and abilities that arrive by level. One that a later one replaces `leaves` at that level. */
  grants: list(group({ level: whole(1, 1, MAX_LEVEL), uuid: text(), leaves: optionalWhole(2, MAX_LEVEL) })),
});
type Schema = ReturnType<typeof schema>;

export class ClassModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
