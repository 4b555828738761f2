import type { ChatMode } from "../../compat.ts";
import type { Card } from "../../data/guards.ts";
import type { Action, AttackData } from "../../data/message/card.ts";
import type { StoredOrder } from "../../data/message/turn.ts";
import { asHandful, rollPool, type AnyRoll } from "../../dice/rolling.ts";
import { NO_SITUATION, RULESETS } from "../../rules/attack.ts";
import { MAX_TARGETS } from "../../rules/powers/power.ts";
import type { AimedAttack } from "../../rules/tactics/choose.ts";
import type { ChosenUse } from "../../rules/tactics/uses.ts";
import { applyDecisions, sealOrShow } from "../attack/decide.ts";
import { attackOf } from "../attack/read-card.ts";
import { actionOf, declareAttack } from "../attack/roll-attack.ts";
import { audienceOf } from "../audience.ts";
import { cardOf, postCard } from "../card/post.ts";
import { rollPowerDice } from "../powers/use-power.ts";
import { weaponWith } from "./field.ts";
import { playing, type MonsterPlan, type TurnPlan } from "./plan.ts";

/** One action of the card, on its way there. */
interface Deed {
  action: Action;
  order: StoredOrder;
  dice: AnyRoll["dice"];
  /** The action's attack, with which it shares its swing. */
  attack: AttackData | null;
}

const PLAIN_ORDER: StoredOrder = { named: false, finishes: false, recovers: "", turned: false, skipped: "" };

/** Each swing is an action of its own, since it may turn to another target when it lands. */
function declareSwing(
  { field, ruleset }: TurnPlan,
  { member, turn }: MonsterPlan,
  aimed: AimedAttack,
  mode: ChatMode,
): Deed[] {
  const { readied, target, named } = aimed;
  const mark = field.memberOf(target);
  const declared = declareAttack({
    actor: member.actor,
    weapon: weaponWith(member.actor, readied.item),
    targets: [mark],
    situation: NO_SITUATION,
    thrown: field.throwsAt(turn.who, target, readied.item),
    opportunity: false,
    ruleset,
    mode,
  });
  if (!declared) return [];
  const targets = declared.targets.map((snapshot) => ({ ...snapshot, party: mark.stored }));
  // A prone monster that will stand up first has no penalty, and the odds shown to those who may parry should say so.
  const strike = { ...declared.strike, hindered: readied.strike.hindered };
  const attack = { ...declared, source: member.stored, strike, targets, swings: declared.swings.slice(0, 1) };
  const order = { ...PLAIN_ORDER, named, finishes: named && (target.hp === 0 || target.out) };
  return [{ action: actionOf(attack), order, dice: [], attack }];
}

async function rollUse(
  { field }: TurnPlan,
  { member }: MonsterPlan,
  { held: { power, index, item: id }, targets }: ChosenUse,
): Promise<Deed[]> {
  const { actor } = member;
  const item = actor.items.get(id);
  const marks = [...new Map(targets.map((who) => [who.id, field.memberOf(who)])).values()].slice(
    0,
    MAX_TARGETS,
  );
  if (
    !item ||
    !Hooks.call("pennetra.prePower", { actor, item, power, targets: marks.map((mark) => mark.actor) })
  )
    return [];
  const look = { id, name: power.name, img: item.img ?? "" };
  const rolled = await rollPowerDice({ user: member, item: look, index, power, figures: marks });
  if (!rolled?.action.use) return [];
  const use = { ...rolled.action.use, targets: marks.map(({ stored }) => stored) };
  return [
    {
      action: { ...rolled.action, source: member.stored, use },
      order: { ...PLAIN_ORDER, finishes: targets.some(({ hp }) => hp === 0) },
      dice: rolled.rolls.flatMap(({ dice }) => dice),
      attack: null,
    },
  ];
}

/** Every swing's dice are one roll, so a GM who enters dice by hand is asked once. */
async function rollSwings(deeds: readonly Deed[]): Promise<void> {
  const swings = deeds.flatMap(({ attack, dice }) =>
    (attack?.swings ?? []).flatMap((swing) =>
      attack ? { attack, swing, dice, pool: RULESETS[attack.ruleset].pool(attackOf(attack, swing)) } : [],
    ),
  );
  if (swings.length === 0) return;
  const thrown = [
    ...(
      await rollPool(
        swings.flatMap(({ pool }) => pool),
        false,
      )
    ).dice,
  ];
  for (const { attack, swing, dice, pool } of swings) {
    const own = thrown.splice(0, pool.length);
    swing.results = own.map(({ total }) => total ?? 0);
    const extras = await applyDecisions(attack, [], true);
    dice.push(...own, ...extras.flatMap((roll) => roll.dice));
  }
}

/** Rolls a plan and posts its card, for the writer to land. Null when hooks have cancelled all of it. */
export async function rollTurn(plan: TurnPlan, mode: ChatMode): Promise<Card | null> {
  const deeds: Deed[] = [];
  for (const part of playing(plan)) {
    const first = deeds.length;
    for (const use of part.turn.uses) deeds.push(...(await rollUse(plan, part, use)));
    for (const attack of part.turn.attacks) deeds.push(...declareSwing(plan, part, attack, mode));
    if (deeds[first]) deeds[first].order.recovers = part.recovers;
  }
  if (deeds.length === 0) return null;
  await rollSwings(deeds);

  const { terms, passes, field, ruleset } = plan;
  const enemies = field.enemies.map((who) => field.memberOf(who));
  const turn = {
    ...terms,
    passes,
    enemies: enemies.map(({ stored }) => stored),
    orders: deeds.map(({ order }) => order),
  };
  const data = {
    ...cardOf(
      deeds.map(({ action }) => action),
      ruleset,
    ),
    turn,
  };
  // Players could count the dice, so a hidden monster's stay out of a public roll.
  const isPublic =
    audienceOf([...field.allies.map((who) => field.memberOf(who)), ...enemies], mode) === "public";
  const handful = asHandful(
    deeds.flatMap(({ action, dice }) => (isPublic && action.source.unseen ? [] : dice)),
  );
  return postCard(data, { rolls: sealOrShow(data, handful), mode });
}
