import { isCondition, ruleOf } from "../condition-table.ts";
import { afflict } from "./afflict.ts";
import type { Arena } from "./arena.ts";
import { lose, remaining } from "./belongings.ts";
import type { Participant } from "./participant.ts";

/** A fist can't be broken or dropped, and the fumble table says what happens instead. */
export function sufferFumble(arena: Arena, attacker: Participant, weaponId: string, effect: string): void {
  const weapon = remaining(attacker).find(({ id }) => id === weaponId);
  if (effect === "broken")
    return weapon ? lose(arena, attacker, weapon, "break") : afflict(arena, attacker, "dazed");
  if (ruleOf(effect).dropsWeapon) afflict(arena, attacker, weapon ? effect : "prone", { what: weaponId });
  else if (isCondition(effect)) afflict(arena, attacker, effect);
}
