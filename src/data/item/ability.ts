import { HARMFUL_CONDITIONS } from "../../rules/conditions.ts";
import { MAX_SAVE_DC } from "../../rules/resisting.ts";
import { choice, group, html, text, toggle, whole } from "../fields.ts";
import { dailyUses } from "../fragments.ts";

const ON_SAVE = ["none", "half", "full"] as const;

/** What an ability does, which its card keeps a copy of. */
export const powerSchema = () => ({
  /** Any roll formula, with the user's @ data. Blank for an ability that rolls nothing. */
  formula: text(),
  heals: toggle(),
  damageType: text(),
  save: group({
    /** 0 allows no save. */
    dc: whole(0, 0, MAX_SAVE_DC),
    /** What is resisted, such as "poison". Creatures list these among what they resist well or are immune to. */
    against: text(),
    /** The damage that still gets through a save. */
    damage: choice(ON_SAVE),
  }),
  /** Set on each target that doesn't save. */
  condition: choice(["", ...HARMFUL_CONDITIONS]),
});
export type Power = foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof powerSchema>>;

const schema = () => ({ description: html(), ...powerSchema(), uses: dailyUses() });
type Schema = ReturnType<typeof schema>;

export class AbilityModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
