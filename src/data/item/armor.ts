import { FULL_COVERAGE, REGIONS } from "../../rules/coverage.ts";
import { choice, group, list, toggle, whole } from "../fields.ts";
import { typedDr } from "../fragments.ts";
import { carriedSchema } from "./carried-schema.ts";

const schema = () => ({
  ...carriedSchema(),
  equipped: toggle(),
  broken: toggle(),
  /** A single piece has 1, which is no better than unarmored. */
  defense: whole(2, 1, 20),
  dr: whole(0, 0, 99),
  drVersus: typedDr(),
  coverage: group({
    front: list(choice(REGIONS)),
    rear: list(choice(REGIONS)),
    factor: whole(0, 0, FULL_COVERAGE),
  }),
  /** In percent. */
  spellFailure: whole(0, 0, 100),
});
type Schema = ReturnType<typeof schema>;

export class ArmorModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
