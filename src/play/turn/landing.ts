import { stands } from "../../data/actor/causes.ts";
import type { Card } from "../../data/guards.ts";
import type { Action, CardData, Use } from "../../data/message/card.ts";
import type { StoredFigure } from "../../data/message/stored-figure.ts";
import type { StoredOrder } from "../../data/message/turn.ts";
import { hasUse } from "../../rules/fight/belongings.ts";
import { reaim } from "../../rules/tactics/choose.ts";
import type { Combatant } from "../../rules/tactics/combatant.ts";
import { pickTarget, sparesEnemies } from "../../rules/tactics/targets.ts";
import { isAid } from "../../rules/tactics/purpose.ts";
import { figureAt } from "../card/figures.ts";
import { isAimed } from "../powers/use-power.ts";
import { commit } from "../writer/commit.ts";
import type { Draft } from "../writer/draft.ts";
import { heldFor } from "../writer/play-line.ts";
import type { Review } from "../writer/settle.ts";
import { Field, type Member } from "./field.ts";
import { passPlayedTurn } from "./pass.ts";
import { keyOf, playedBesides } from "./played.ts";
import { dropParries, renewSwing } from "./swing.ts";

export { isRepeat } from "./played.ts";

// Attacks resolve one at a time, so the writer looks at each action again when its moment comes.

interface TurnInPlay {
  card: Card;
  data: CardData;
  field: Field;
  who: Combatant;
  action: Action;
  order: StoredOrder;
  /** Its first line's place on the card. */
  first: number;
}

type Skipped = StoredOrder["skipped"];

function reviewSwing({ card, data, field, who, action, order, first }: TurnInPlay): Skipped {
  const readied = who.statLine.routines.flat().find(({ item }) => item === action.item.id);
  if (!readied || sparesEnemies(who, field.outlook)) return "cannotAct";
  const meant = field.enemies.find(({ id }) => id === action.attack?.targets[0]?.party.actor);
  // Reach isn't checked again for the planned target, so walking away while parries are asked is no escape.
  let target: Combatant | null | undefined = meant;
  if (!meant) target = pickTarget(who, readied, field.outlook);
  else if (!meant.canAct && !order.finishes)
    target = reaim(who, { readied, target: meant, named: order.named }, field.outlook);
  if (!target) return "nobody";
  order.turned = target !== meant;
  const thrown = order.turned ? field.throwsAt(who, target, readied.item) : Boolean(action.attack?.thrown);
  renewSwing(card, data, action, first, readied.strike, {
    who: target,
    member: field.memberOf(target),
    thrown,
  });
  return "";
}

/** A power that is aimed passes over those who have fallen since. One that fills an area spares nobody. */
function reviewUse({ field, who, action, order }: TurnInPlay, use: Use): Skipped {
  const held = heldFor(who, action);
  if (!held || !hasUse(who, held)) return "spent";
  if (isAid(held.power)) return "";
  if (sparesEnemies(who, field.outlook)) return "cannotAct";
  if (!isAimed(held.power) || order.finishes) return "";
  const isUp = ({ actor }: StoredFigure): boolean =>
    field.enemies.some(({ id, hp, out }) => id === actor && hp > 0 && !out);
  if (use.targets.some(isUp)) {
    use.targets = use.targets.filter(isUp);
    return "";
  }
  const other = pickTarget(who, held, field.outlook);
  if (!other) return "nobody";
  use.targets = [field.memberOf(other).stored];
  order.turned = true;
  return "";
}

function membersOf(figures: readonly StoredFigure[]): Member[] {
  return [...new Map(figures.map((stored) => [keyOf(stored), stored])).values()].flatMap((stored) => {
    const figure = figureAt(stored);
    return figure ? { ...figure, stored } : [];
  });
}

/** `draft` is the one that the card's blows are played on. The review changes `data` to what really happens. */
export function reviewOf(card: Card, data: CardData, draft: Draft): Review | undefined {
  const { turn, actions, ruleset } = data;
  if (!turn) return undefined;
  const sources = membersOf(actions.map(({ source }) => source));
  const field = new Field(draft, ruleset, turn, sources, membersOf(turn.enemies));
  const attackers = new Map(field.allies.map((who) => [keyOf(field.memberOf(who).stored), who]));
  const played = playedBesides(card);

  function review(action: Action, order: StoredOrder, first: number): Skipped {
    if (played.has(keyOf(action.source))) return "played";
    const who = attackers.get(keyOf(action.source));
    if (!who || !field.follow(who, order.recovers).canAct) return "cannotAct";
    for (const enemy of field.enemies) field.follow(enemy);
    const moment = { card, data, field, who, action, order, first };
    return action.use ? reviewUse(moment, action.use) : reviewSwing(moment);
  }

  return (action, first) => {
    const order = turn.orders[actions.indexOf(action)];
    if (!order) return true;
    order.skipped = review(action, order, first);
    if (order.skipped) dropParries(action);
    return !order.skipped;
  };
}

/** Writes a turn, and passes it. */
export async function commitTurn(card: Card, data: CardData, draft: Draft): Promise<void> {
  // Attacks may just have turned to other targets. The card must record that before any actor is written.
  draft.hasRolled = true;
  const fellsAnyone = draft.figures.some(
    (figure) => stands(figure.actor) && !draft.participant(figure).stands,
  );
  const written = commit(card, data, draft);
  // Passing the turn skips the fallen, so it waits for the writes if anyone fell. Otherwise both go out together.
  if (fellsAnyone) await written;
  await Promise.all([written, passPlayedTurn(data)]);
}
