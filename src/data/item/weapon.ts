import { parseFormula } from "../../rules/dice.ts";
import { WEAPON_PROPERTIES } from "../../rules/strike.ts";
import { checkedText, choice, die, list, modifier, text, toggle, whole } from "../fields.ts";
import { carriedSchema, MAX_QUANTITY } from "./carried-schema.ts";

export const MAX_ATTACKS = 12;

const schema = () => ({
  ...carriedSchema(),
  equipped: toggle(true),
  penetration: die(6),
  damageDie: die(6),
  flatDamage: whole(4, 0, 999),
  /** Dodge & Parry damage in place of the Damage die. */
  formula: checkedText((value) => parseFormula(value) !== null, "must be dice of one size, such as 2d6+1"),
  /** Separate attacks on one card, as in "3 × d6". */
  count: whole(1, 1, MAX_ATTACKS),
  /** A monster makes all the attacks of one routine in a round. Its other routines are alternatives. */
  routine: whole(1, 1, 20),
  damageType: text("slashing"),
  tags: list(text()),
  properties: list(choice(WEAPON_PROPERTIES)),
  /** In feet, shot or thrown; 0 for melee only. */
  range: whole(0, 0, 9999),
  /** The 2 of a "+2 sword". */
  bonus: modifier(),
  magic: toggle(),
  /** A touch, which deals no damage and only carries its powers. */
  harmless: toggle(),
  broken: toggle(),
  /** How many of its quantity lie where they were thrown. */
  thrown: whole(0, 0, MAX_QUANTITY),
  /** The quiver that it came with is used up. */
  emptied: toggle(),
});
type Schema = ReturnType<typeof schema>;

export class WeaponModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
