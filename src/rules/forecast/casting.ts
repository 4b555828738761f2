import { payForCasting, sufferMishap } from "../fight/cast.ts";
import { affect } from "../fight/fire.ts";
import { firingOf } from "../fight/firing.ts";
import { heldAsCast } from "../spells/as-cast.ts";
import { castingOf, poolOf, strainNeeded, usualOrder } from "../spells/casting.ts";
import { MISHAP_DIE, mishapPower } from "../spells/mishaps.ts";
import type { ChosenUse } from "../tactics/uses.ts";
import type { Battlefield } from "./battlefield.ts";
import type { Soldier } from "./soldier.ts";

const MISHAPS = Array.from({ length: MISHAP_DIE }, (_, place) => mishapPower(place + 1, ""));

/** Rolls the casting dice, and takes the assignment that the dialog preselects. */
export function cast(field: Battlefield, who: Soldier, { held, targets }: Omit<ChosenUse, "harm">): void {
  const { power, slot } = held;
  const results = poolOf(power, who.traits.casterLevel).map((size) => field.roll(size));
  const needed = strainNeeded(power, who.spent[slot] ?? 0, field.troubles(who, "spells"));
  const casting = castingOf(results, usualOrder(power, results, needed), needed);
  payForCasting(field, who, held, casting.fate === "kept");
  const mishap = casting.fate === "mishap" && MISHAPS[field.roll(MISHAP_DIE) - 1];
  if (mishap) sufferMishap(field, who, mishap);
  const firing = firingOf(field, who, heldAsCast(held, casting), null);
  for (const target of targets) affect(field, firing, target);
}
