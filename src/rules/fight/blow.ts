import { ruleOf } from "../condition-table.ts";
import { MANEUVERS } from "../resisting.ts";
import { afflict, endOn } from "./afflict.ts";
import type { Arena } from "./arena.ts";
import { followFall, trigger } from "./fire.ts";
import type { Hit } from "./firing.ts";
import { changeHp } from "./hp.ts";
import type { Participant } from "./participant.ts";

/** A maneuver that has worked. It stays with whoever was aimed at when a Fighter takes the blow. */
export interface Maneuver {
  key: string;
  dc: number;
  on: Participant;
}

/** Ends what attacking ends, hit or miss. */
export function beginAttack(arena: Arena, attacker: Participant): void {
  arena.log?.begin("cost", attacker);
  endOn(arena, attacker, "attacking");
}

/** Ends what being attacked ends, hit or miss. */
export function beAttacked(arena: Arena, target: Participant): void {
  arena.log?.begin("cost", target);
  endOn(arena, target, "attacked");
}

function maneuver(arena: Arena, { key, dc, on }: Maneuver, attacker: Participant | null): void {
  const condition = MANEUVERS.get(key);
  if (!condition) return;
  afflict(arena, on, condition, { by: attacker?.id ?? "", dc });
  if (attacker && ruleOf(condition).endsOn.includes("release")) attacker.mayHold = true;
}

/** The damage, then the maneuver, the attacker's powers, the target's, and whatever follows a fall. */
export function landHit(arena: Arena, hit: Hit, worked: Maneuver | null = null): void {
  const { attacker, target, weapon } = hit;
  const hpBefore = target.hp;
  arena.log?.begin("blow", target, { owner: attacker?.id ?? "", item: weapon });
  changeHp(arena, target, hit.damage, hit.harms, attacker, weapon);
  if (worked) maneuver(arena, worked, attacker);

  const hpAfter = target.hp;
  if (attacker && attacker.powers.all.length > 0) {
    if (attacker.countsHits) attacker.hits.push({ target, weapon });
    const dropped = hpBefore > 0 && hpAfter === 0 ? target : null;
    for (const held of attacker.powers.hit) trigger(arena, attacker, held, target, hit, dropped);
  }
  if (target.powers.struck.length > 0 && hpBefore > 0 && !target.out)
    for (const held of target.powers.struck) trigger(arena, target, held, attacker, hit);
  // A fall that one of those powers caused has been followed up already.
  if (!target.canAct) followFall(arena, target, hpAfter === 0 ? hpBefore : 0, attacker);
}
