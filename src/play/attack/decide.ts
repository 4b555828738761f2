import type { Card } from "../../data/guards.ts";
import type { Swing } from "../../data/message/attack.ts";
import type { AttackData, CardData } from "../../data/message/card.ts";
import { rollDie, rollPool, storedRolls, type AnyRoll } from "../../dice/rolling.ts";
import { once } from "../../once.ts";
import { bestAssignment, rankAssignments, type Order } from "../../rules/assignment.ts";
import { attackContest, EXTRA_HIT_DIE, RULESETS } from "../../rules/attack.ts";
import { resistDie } from "../../rules/resisting.ts";
import type { Situation } from "../../rules/rulesets/ruleset.ts";
import { dataOf } from "../card/lines.ts";
import { canRead } from "../card/post.ts";
import { knownAttack } from "../knowledge.ts";
import { attackIn, attackOf, awaitsDefense, blowsOfSwing } from "./read-card.ts";

/** What the attacker makes of one swing's dice. */
export interface Decision {
  order: Order;
  situation: Situation;
  maneuver: string;
}

/** The most-damage assignment, going only by the weaknesses that this user knows of. */
export function mostDamage(data: AttackData, swing: Swing): Decision {
  const { order } = bestAssignment(attackContest(attackOf(knownAttack(data), swing), swing.results));
  return { order, situation: swing.situation, maneuver: "" };
}

/** Whether a maneuver could come of these dice, had they hit. */
export function offersManeuver(data: AttackData, swing: Swing): boolean {
  const ruleset = RULESETS[data.ruleset];
  const attack = { ...attackOf(data, swing), maneuverOnly: true };
  const slots = ruleset.slots(attack);
  return (slots.length ? slots : ruleset.pool(attack)).some(({ role }) => role === "maneuver");
}

export function hasChoice(data: AttackData, swing: Swing): boolean {
  const choices = rankAssignments(attackContest(attackOf(data, swing), swing.results));
  // A low parry can let through what a dodge would have stopped.
  const mayHit =
    awaitsDefense(data) || choices.some(({ outcome }) => outcome.blows.some(({ hits }) => hits > 0));
  return choices.length > 1 || (mayHit && offersManeuver(data, swing));
}

/** Rolls what only a final assignment calls for: the d4s of extra hits, then the resist dice. */
async function rollFollowUps(data: AttackData, swing: Swing, unseen: boolean): Promise<AnyRoll[]> {
  const rolls: AnyRoll[] = [];
  const blows = blowsOfSwing(data, swing);
  for (const { attempt, blow } of blows) {
    // Extra dice that were rolled already are kept, so that deciding again is no reroll.
    attempt.extras = attempt.extras.slice(0, blow.extraDice);
    const length = blow.extraDice - attempt.extras.length;
    if (length === 0) continue;
    const roll = await rollPool(
      Array.from({ length }, () => ({ count: 1, size: EXTRA_HIT_DIE })),
      unseen,
    );
    attempt.extras.push(...roll.results);
    rolls.push(roll);
  }
  for (const { attempt, blow, target } of blows) {
    const size = swing.maneuver ? resistDie(target, swing.maneuver) : 0;
    if (!size || (!blow.hits && attempt.defense !== "open")) continue;
    // The die is the target's, so the attacker isn't asked to enter it.
    const roll = await rollDie(size, true);
    attempt.resist = roll.total ?? null;
    rolls.push(roll);
  }
  return rolls;
}

/** Makes the decisions final in `data`, and gives the dice rolled for them. */
export async function applyDecisions(
  data: AttackData,
  decisions: readonly Decision[],
  unseen: boolean,
): Promise<AnyRoll[]> {
  const rolls: AnyRoll[] = [];
  for (const [index, swing] of data.swings.entries()) {
    const { order, situation, maneuver } = decisions[index] ?? mostDamage(data, swing);
    Object.assign(swing, { order: [...order], situation, maneuver });
    rolls.push(...(await rollFollowUps(data, swing, unseen)));
  }
  return rolls;
}

/** Holds dice back while a defender has yet to choose, and gives those that may be shown. */
export function sealOrShow(data: CardData, rolls: AnyRoll[]): AnyRoll[] {
  if (!data.actions.some(({ attack }) => attack && awaitsDefense(attack))) return rolls;
  data.sealed.push(...storedRolls(rolls));
  return [];
}

/** Finishes a rolled card. Does nothing when it has been finished meanwhile, here or by someone else. */
export async function commitDecisions(card: Card, decisions: readonly Decision[]): Promise<void> {
  const isOpen = (): boolean => game.messages.has(card.id ?? "") && card.system.state === "rolled";
  if (!isOpen()) return;
  await once(`commit ${card.id}`, async () => {
    const data = dataOf(card);
    const attack = attackIn(data);
    const rolls = sealOrShow(data, attack ? await applyDecisions(attack, decisions, !canRead(card)) : []);
    const { actions, sealed } = data;
    if (isOpen())
      await card.update({
        system: { state: "assigned", actions, sealed },
        rolls: storedRolls([...card.rolls, ...rolls]),
      });
  });
}
