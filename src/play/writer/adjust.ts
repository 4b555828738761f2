import type { Card, RequestMessage } from "../../data/guards.ts";
import { powersOf } from "../../data/item/powers.ts";
import type { Action, CardData, CardResult, Receipt } from "../../data/message/card.ts";
import { entryIn } from "../../rules/ledger.ts";
import { raisesItsOwner } from "../../rules/powers/power.ts";
import { allyInNeed, defendObstacle } from "../attack/defend.ts";
import { actorOf, figureAt, partyOf } from "../card/figures.ts";
import {
  cardIdOf,
  connects,
  dataOf,
  entriesOf,
  isBlow,
  landingId,
  linesOf,
  type Line,
} from "../card/lines.ts";
import { commit } from "./commit.ts";
import { Draft } from "./draft.ts";
import { payForAction, payForBlow, payForDefend, playLine } from "./play-line.ts";

// Changes to a line that has its receipt.

interface Asked {
  card: Card;
  line: Line;
  receipt: Receipt;
  request: RequestMessage;
}

/** The receipt to bring about, a refusal (a key under PENNETRA.Refusal), or null when there is nothing to do. */
type Ruling = Receipt | string | null;

function apply({ line, receipt, request: { system } }: Asked): Ruling {
  if (receipt.state === "skipped") return null;
  if (!connects(line)) return receipt.state === "undone" ? { ...receipt, state: "idle" } : null;
  const other = figureAt(system);
  if (system.actor && !other) return "gone";
  const recipient = other ? partyOf(other) : receipt.recipient;
  if (!recipient.actor) return system.blow === null ? null : "noRecipient";
  if (!actorOf(recipient)) return "gone";
  const circumstances = [...new Set([...receipt.circumstances, ...system.switchOn])].filter(
    (circumstance) => !system.switchOff.includes(circumstance),
  );
  const scale = system.scale ?? receipt.scale;
  const moved = recipient.actor !== receipt.recipient.actor;
  const same = !moved && scale === receipt.scale && circumstances.join() === receipt.circumstances.join();
  if (same && receipt.state === "applied") return null;
  // Whoever it is moved to makes their own save.
  return {
    ...receipt,
    state: "applied",
    recipient,
    scale,
    circumstances,
    ...(moved && { defendedBy: "", dice: [] }),
  };
}

function undo({ line, receipt }: Asked): Ruling {
  if (receipt.state === "undone" || receipt.state === "skipped") return null;
  const touched = entriesOf([...line.action.costs, ...receipt.results]);
  if (touched.length > 0 && !touched.some(({ who }) => actorOf({ actor: who }))) return "gone";
  return {
    ...receipt,
    state: "undone",
    ...(receipt.defendedBy && { recipient: line.target, defendedBy: "", dice: [] }),
  };
}

/** The card's author could have written any receipt, so the ledgers must bear it out. */
function isBorneOut(card: Card, { state, results }: Receipt): boolean {
  const entries = entriesOf(results);
  const isReal = (entry: (typeof entries)[number]): boolean => {
    const actor = actorOf({ actor: entry.who });
    return (
      cardIdOf(entry) === card.id &&
      (!actor || entryIn({ entries: actor.system.ledger }, entry.id)?.undone === false)
    );
  };
  return state !== "applied" || (entries.length > 0 && entries.every(isReal));
}

function defend({ card, line, receipt, request }: Asked): Ruling {
  const fighter = figureAt(request.system);
  if (!fighter || !request.author || !fighter.actor.testUserPermission(request.author, "OWNER"))
    return "notOwner";
  if (receipt.defendedBy) return "alreadyDefended";
  const ally = isBlow(line) && allyInNeed(card, line, receipt);
  if (!ally || !isBorneOut(card, receipt)) return "tooLate";
  const taken = {
    ...receipt,
    recipient: partyOf(fighter),
    defendedBy: request.id ?? "",
    results: [],
    dice: [],
  };
  return defendObstacle(line, fighter, ally) ?? taken;
}

const RULINGS = { apply, undo, defend };

const isOff = ({ state }: Receipt): boolean => state === "undone" || state === "skipped";

const isDefend = ({ changes }: CardResult): boolean => changes.some(({ spends }) => spends === "defend");

/** An action's costs stand for as long as any of its lines does. */
function isPaidFor(action: Action, lines: readonly Line[], receipts: readonly Receipt[]): boolean {
  return lines.some(({ action: own, index }) => own === action && receipts[index] && !isOff(receipts[index]));
}

/** What followed from a creature's fall on another line, now that it hasn't fallen after all. */
function takeBackFalls(draft: Draft, receipts: Receipt[], changed: ReadonlyMap<Line, Receipt>): void {
  const others = receipts.filter(
    (receipt, index) =>
      receipt.state === "applied" && ![...changed.keys()].some((line) => line.index === index),
  );
  for (const receipt of others) {
    const isVoid = ({ owner, item, index }: CardResult): boolean => {
      const actor = actorOf({ actor: owner });
      const held = actor?.items.get(item);
      const power = held && powersOf(held).find((owned) => owned.index === index)?.power;
      return (
        power?.on === "fall" && !raisesItsOwner(power) && actor !== null && draft.accountOf(actor).hp > 0
      );
    };
    const voided = receipt.results.filter((result) => result.kind !== "blow" && isVoid(result));
    draft.takeBack(voided);
    receipt.results = receipt.results.filter((result) => !voided.includes(result));
  }
}

/** Takes back what the changed lines did, and then lands each as it is wanted. */
function redraft(
  card: Card,
  data: CardData,
  lines: readonly Line[],
  changed: ReadonlyMap<Line, Receipt>,
  requestId: string,
): Draft {
  const draft = new Draft({ card }).under(data.ruleset);
  const before = [...data.receipts];
  for (const [{ index }, wanted] of changed) data.receipts[index] = { ...wanted, request: requestId };

  for (const [{ index }, wanted] of [...changed].toReversed()) {
    const old = before[index] ?? wanted;
    if (old.state === "applied") draft.takeBack(old.results);
    if (!isOff(old))
      draft.takeBack(old.costs.filter((cost) => isOff(wanted) || (isDefend(cost) && !wanted.defendedBy)));
  }
  for (const action of data.actions.toReversed())
    if (isPaidFor(action, lines, before) && !isPaidFor(action, lines, data.receipts))
      draft.takeBack(action.costs);
  if ([...changed.values()].every((wanted) => isOff(wanted) || wanted.defendedBy))
    takeBackFalls(draft, data.receipts, changed);

  for (const line of changed.keys()) {
    const [old, wanted, prefix] = [
      before[line.index],
      data.receipts[line.index],
      landingId(card, line, requestId),
    ];
    if (!old || !wanted || isOff(wanted)) continue;
    if (!isPaidFor(line.action, lines, before))
      line.action.costs = payForAction(draft, data, line.action, prefix);
    before[line.index] = wanted;
    if (isOff(old)) wanted.costs = payForBlow(draft, line, prefix);
    if (!wanted.defendedBy) wanted.costs = wanted.costs.filter((cost) => !isDefend(cost));
    else if (!old.defendedBy) wanted.costs = [...wanted.costs, ...payForDefend(draft, line, wanted, prefix)];
    // A blow that is only rescaled calls for no roll to stay alive that it didn't call for before.
    const isRescaled = old.state === "applied" && old.recipient.actor === wanted.recipient.actor;
    draft.survivalChecks =
      !isRescaled || entriesOf(old.results).some(({ check }) => check?.kind === "survival");
    if (wanted.state === "applied") data.receipts[line.index] = playLine(draft, card, line, wanted, prefix);
  }
  return draft;
}

/** Carries out a request on one line or all of them, and gives its refusal, if any. */
export async function adjustLines(
  card: Card,
  request: RequestMessage,
  action: keyof typeof RULINGS,
): Promise<string | null> {
  const data = dataOf(card);
  const lines = linesOf(data);
  const changed = new Map<Line, Receipt>();
  let refusal: string | null = null;
  for (const line of lines.filter(({ index }) => (request.system.blow ?? index) === index)) {
    const receipt = data.receipts[line.index];
    const ruling =
      receipt && receipt.request !== request.id ? RULINGS[action]({ card, line, receipt, request }) : null;
    if (typeof ruling === "string") refusal = ruling;
    else if (ruling) changed.set(line, ruling);
  }
  if (changed.size > 0) await commit(card, data, redraft(card, data, lines, changed, request.id ?? ""));
  return refusal;
}
