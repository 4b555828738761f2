import { parrierOf } from "../../data/actor/combat-numbers.ts";
import type { Card } from "../../data/guards.ts";
import type { StoredAttack } from "../../data/message/attack.ts";
import type { Action, CardData } from "../../data/message/card.ts";
import { rollFace } from "../../dice/rolling.ts";
import { EXTRA_HIT_DIE, RULESETS } from "../../rules/attack.ts";
import { PARRY_DIE } from "../../rules/parry.ts";
import type { Strike } from "../../rules/strike.ts";
import type { Combatant } from "../../rules/tactics/combatant.ts";
import { mostDamage } from "../attack/decide.ts";
import { parryAgainst, setParry, stanceOf } from "../attack/parrying.ts";
import { snapshotTarget, storedDefender } from "../attack/targets.ts";
import { isBlow, linesOfAction, type BlowLine } from "../card/lines.ts";
import type { Member } from "./field.ts";

// A swing's dice were rolled with the plan. What they come to is worked out as it lands, from the numbers by then.

/** Whom a swing lands on, as the earlier blows have left them. */
export interface Mark {
  who: Combatant;
  member: Member;
  thrown: boolean;
}

/** The attacker's numbers as they are `now`, except for the sizes of its dice, which have been rolled already. */
function strikeNow({ strike }: StoredAttack, now: Strike, thrown: boolean): Strike {
  const { penetration, damageDie, woundDice, maneuverDie, guardAbove, drunk } = strike;
  return {
    ...now,
    penetration,
    damageDie,
    woundDice,
    maneuverDie,
    guardAbove,
    drunk,
    ranged: now.ranged || thrown,
  };
}

export function dropParries({ attack }: Action): void {
  for (const attempt of attack?.swings.flatMap(({ aims }) => aims) ?? [])
    Object.assign(attempt, { defense: "dodge", parryDie: 0, parryBonus: 0, pool: "", breaksBow: false });
}

/** A parry that was chosen is kept if it can still be made. Nobody is asked twice, so a new target goes by its stance. */
function settleParry(
  card: Card,
  data: CardData,
  line: BlowLine,
  { who, member }: Mark,
  isNew: boolean,
): void {
  const { defense, parryDie, breaksBow } = line.attempt;
  const wasParried = !isNew && defense === "parry";
  dropParries(line.action);
  if (!wasParried && stanceOf(member.actor) !== "parry") return;
  const { parrier } = who.statLine;
  const pools = { ...parrier.pools, forgone: parrierOf(member.actor).pools.forgone };
  const option = parryAgainst(card, data, line, member.actor, { ...parrier, pools });
  if (option.able && (!option.breaksBow || (wasParried && breaksBow)))
    setParry(line.attempt, option, wasParried ? parryDie : rollFace(PARRY_DIE));
}

/** Aims an action's one swing at `mark`, and assigns its dice again. `first` is its line's place on the card. */
export function renewSwing(
  card: Card,
  data: CardData,
  action: Action,
  first: number,
  strike: Strike,
  mark: Mark,
): void {
  const { attack } = action;
  if (!attack) return;
  const { who, member, thrown } = mark;
  const isNew = attack.targets[0]?.party.actor !== who.id;
  attack.strike = strikeNow(attack, strike, thrown);
  attack.thrown = thrown;
  const defender = storedDefender(who.statLine.protection, attack.strike);
  attack.targets = [{ ...snapshotTarget(member, attack.strike), party: member.stored, defender }];

  const lineNow = (): BlowLine | undefined => linesOfAction(data, action, first).find(isBlow);
  const line = lineNow();
  if (!line) return;
  if (RULESETS[data.ruleset].activeDefense) settleParry(card, data, line, mark, isNew);
  const { swing, attempt } = line;
  swing.order = [...mostDamage(line.attack, swing).order];
  const length = lineNow()?.blow.extraDice ?? 0;
  attempt.extras = Array.from({ length }, (_, nth) => attempt.extras[nth] ?? rollFace(EXTRA_HIT_DIE));
}
