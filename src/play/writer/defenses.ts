import type { Card, Creature } from "../../data/guards.ts";
import type { Attempt } from "../../data/message/attack.ts";
import type { CardData } from "../../data/message/card.ts";
import { asHandful, rollDie, storedRolls, type AnyRoll } from "../../dice/rolling.ts";
import { PARRY_DIE, type ParryOption } from "../../rules/parry.ts";
import { parryAgainst, setParry, stanceOf } from "../attack/parrying.ts";
import { actorOf } from "../card/figures.ts";
import { isBlow, linesOf } from "../card/lines.ts";
import { canRead } from "../card/post.ts";
import { write } from "./writes.ts";

/** A defender's own choice for some of a card's blows, with the d20 if they rolled it themselves. */
export interface Answer {
  blows: readonly number[];
  /** Those of them to parry. */
  parried: readonly number[];
  roll?: AnyRoll | undefined;
}

/** Whether a user who decides for this defender is online and can read the card. */
function canBeAsked(card: Card, defender: Creature): boolean {
  const chooses = (user: User.Implementation): boolean =>
    defender.hasPlayerOwner ? !user.isGM && defender.testUserPermission(user, "OWNER") : user.isGM;
  return game.users.some((user) => user.active && chooses(user) && canRead(card, user));
}

/** What the defender does without being asked. Parrying with a bow breaks it, so that is never done unasked. */
function byStance(card: Card, defender: Creature, option: ParryOption): Attempt["defense"] {
  const stance = stanceOf(defender);
  if (!option.able || stance === "dodge") return "dodge";
  if (stance === "ask") return canBeAsked(card, defender) ? "open" : "dodge";
  return option.breaksBow ? "dodge" : "parry";
}

async function chooseDefenses(card: Card, data: CardData, answer?: Answer): Promise<void> {
  const blows = linesOf(data).filter(isBlow);
  // What the attacker wrote here is only a hint: the defender's stance is read afresh.
  if (data.state !== "asking") for (const { attempt } of blows) attempt.defense = "open";
  for (const line of blows.filter(({ attempt }) => attempt.defense === "open")) {
    const { attempt } = line;
    const defender = actorOf(line.target);
    const option = defender && parryAgainst(card, data, line, defender);
    const answered = answer?.blows.includes(line.index) ? answer : undefined;
    if (!defender || !option?.able) attempt.defense = "dodge";
    else if (answered) attempt.defense = answered.parried.includes(line.index) ? "parry" : "dodge";
    else attempt.defense = byStance(card, defender, option);
    if (attempt.defense !== "parry" || !option?.able) continue;

    const roll = answered?.roll ?? (await rollDie(PARRY_DIE, true));
    setParry(attempt, option, roll.total ?? 0);
    data.sealed.push(JSON.stringify(roll));
  }
}

/** Dodges or parries each blow that can be decided now, and shows the dice once none is left. Gives whether that is so. */
export async function settleDefenses(card: Card, data: CardData, answer?: Answer): Promise<boolean> {
  const before = JSON.stringify(data.actions);
  await chooseDefenses(card, data, answer);
  const { actions, sealed } = data;
  const isAsking = linesOf(data).some((line) => isBlow(line) && line.attempt.defense === "open");
  if (isAsking && (data.state !== "asking" || JSON.stringify(actions) !== before))
    await write(card, { state: "asking", actions, sealed });
  if (!isAsking && sealed.length > 0) {
    const shown = sealed.map((json) => Roll.fromJSON(json));
    const rolls = storedRolls([
      ...card.rolls,
      ...(data.turn ? asHandful(shown.flatMap(({ dice }) => dice)) : shown),
    ]);
    await write(card, { state: "asking", actions, sealed: [] }, { rolls });
  }
  return !isAsking;
}
