import { amount, choice, die, group, html, list, text, toggle, whole } from "../fields.ts";
import { powersField } from "../fragments.ts";

/** The dice and goals, which a challenge's card keeps a copy of. */
export const termsSchema = () => ({
  /** Each `size` is only what the player is first offered. */
  dice: list(group({ name: text(), size: die(6) })),
  goals: list(
    group({
      name: text(),
      decides: choice(["", "quality", "materials", "time"]),
      bands: list(
        group({ from: whole(1, 1, 20), label: text(), materials: amount(1, 0, 10), time: amount(1, 0, 10) }),
      ),
    }),
  ),
  /** Rage rules it out. */
  needsCalm: toggle(true),
});

const schema = () => ({ description: html(), powers: powersField(), ...termsSchema() });
type Schema = ReturnType<typeof schema>;

export class ChallengeModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
