import { parrierOf } from "../../data/actor/combat-numbers.ts";
import type { AttackCard, Creature } from "../../data/guards.ts";
import type { AttackTarget } from "../../data/message/attack.ts";
import { usesIn } from "../../documents/round-uses.ts";
import { isFrontal, parryOption, type ParryOption } from "../../rules/parry.ts";
import { blowId } from "../card/deliveries.ts";
import { tokenOf } from "../card/figures.ts";
import { bearing } from "../card/geometry.ts";

/** Whoever has given up their action for parries is offered them, even if they usually dodge. */
export function stanceOf({ system, statuses }: Creature): Creature["system"]["stance"] {
  return system.stance === "dodge" && statuses.has("totalDefense") ? "ask" : system.stance;
}

/** Without tokens to go by, a tower shield is taken to face the blow. */
function facesAttacker(card: AttackCard, target: AttackTarget, defender: Creature): boolean {
  const [own, attacker] = [tokenOf(target.party), tokenOf(card.system.source)];
  if (!own || !attacker || own.parent !== attacker.parent) return true;
  return isFrontal(defender.system.shieldFacing, bearing(own, attacker));
}

/** What parrying this blow would take, as things stand now. However late the answer, the blow's own round pays. */
export function parryAgainst(
  card: AttackCard,
  index: number,
  target: AttackTarget,
  defender: Creature,
): ParryOption {
  const incoming = { ranged: card.system.strike.ranged, frontal: facesAttacker(card, target, defender) };
  return parryOption(parrierOf(defender), incoming, (pool) =>
    usesIn(target.round, defender, pool, blowId(card, index)),
  );
}
