import { weaponsInHand } from "../../data/actor/loadout.ts";
import type { AttackCard, Creature } from "../../data/guards.ts";
import type { Aim, AttackData } from "../../data/message/attack.ts";
import { rollDie, type AnyRoll } from "../../dice/rolling.ts";
import { spendUse } from "../../documents/round-uses.ts";
import { PARRY_DIE, type ParryOption } from "../../rules/parry.ts";
import { parryAgainst, stanceOf } from "../attack/parrying.ts";
import { attackDataOf, awaitsDefense, blowsOf } from "../attack/read-card.ts";
import { blowId } from "../card/deliveries.ts";
import { actorOf } from "../card/figures.ts";
import { canRead } from "../card/post.ts";
import { updateCard } from "./update-card.ts";

/** A defender's own choice for some of a card's blows, with the d20 if they rolled it themselves. */
export interface Answer {
  blows: readonly number[];
  parries: boolean;
  roll?: AnyRoll | undefined;
}

/** Someone whose choice it is, is here and can see the question. */
function canBeAsked(card: AttackCard, defender: Creature): boolean {
  const chooses = (user: User.Implementation): boolean =>
    defender.hasPlayerOwner ? !user.isGM && defender.testUserPermission(user, "OWNER") : user.isGM;
  return game.users.some((user) => user.active && chooses(user) && canRead(card, user));
}

/** A stance never gives up a bow: that takes an answer. */
function byStance(card: AttackCard, defender: Creature, option: ParryOption): Aim["defense"] {
  const stance = stanceOf(defender);
  if (!option.able || stance === "dodge") return "dodge";
  if (stance === "ask") return canBeAsked(card, defender) ? "open" : "dodge";
  return option.breaksBow ? "dodge" : "parry";
}

async function payForParry(
  defender: Creature,
  option: ParryOption & { able: true },
  id: string,
  round: string,
): Promise<void> {
  if (option.pool) await spendUse(defender, option.pool, id, round);
  if (!option.breaksBow) return;
  const bow = weaponsInHand(defender).find(({ system }) => system.properties.includes("bow"));
  await bow?.update({ system: { broken: true } });
}

async function chooseDefenses(card: AttackCard, data: AttackData, answer?: Answer): Promise<void> {
  for (const [index, { aim, target }] of blowsOf(data).entries()) {
    // What the attacker wrote here is only a hint: the defender's stance is read afresh.
    if (data.state === "asking" && aim.defense !== "open") continue;
    const defender = actorOf(target.party);
    aim.defense = "dodge";
    if (!defender) continue;
    const option = parryAgainst(card, index, target, defender);
    const answered = answer?.blows.includes(index) ? answer : undefined;
    aim.defense = answered
      ? answered.parries && option.able
        ? "parry"
        : "dodge"
      : byStance(card, defender, option);
    if (aim.defense !== "parry" || !option.able) continue;

    await payForParry(defender, option, blowId(card, index), target.round);
    const roll = answered?.roll ?? (await rollDie(PARRY_DIE, true));
    Object.assign(aim, { parryDie: roll.total, parryBonus: option.bonus.value });
    data.sealed.push(JSON.stringify(roll));
  }
}

/** Dodges or parries each blow that can be decided now, and shows the dice once none is left. */
export async function settleDefenses(card: AttackCard, answer?: Answer): Promise<void> {
  const data = attackDataOf(card);
  const before = JSON.stringify(data.swings);
  await chooseDefenses(card, data, answer);
  const { swings, sealed } = data;
  const asking = awaitsDefense(data);
  if (JSON.stringify(swings) === before && (data.state === "asking" || !asking)) return;
  const rolls = asking ? card.rolls : [...card.rolls, ...sealed.map((json) => Roll.fromJSON(json))];
  await updateCard(card, { state: "asking", swings, sealed: asking ? sealed : [] }, rolls);
}
