import { isCard, needsSettling, type Card, type RequestMessage } from "../../data/guards.ts";
import type { CardAction } from "../../data/message/request.ts";
import type { AnyRoll } from "../../dice/rolling.ts";
import { canShow } from "../../rules/dice.ts";
import { PARRY_DIE } from "../../rules/parry.ts";
import { parryAgainst } from "../attack/parrying.ts";
import { actorOf } from "../card/figures.ts";
import { isBlow, linesOf } from "../card/lines.ts";
import { adjustLines } from "./adjust.ts";
import { answerQuestion } from "./questions.ts";
import { settleCard } from "./settle.ts";
import { isWellFormed } from "./verify.ts";

function parryRoll(json: string): AnyRoll | null {
  try {
    const roll = Roll.fromJSON(json);
    return canShow({ count: 1, size: PARRY_DIE }, roll.total ?? 0) ? roll : null;
  } catch {
    return null;
  }
}

async function answerAttack(card: Card, { system, author }: RequestMessage): Promise<string | null> {
  if (card.system.state !== "asking") return null;
  const { action, blow, answered } = system;
  const isMeant = (index: number): boolean =>
    answered.length > 0 ? answered.includes(index) : (blow ?? index) === index;
  const open = linesOf(card.system)
    .filter(isBlow)
    .filter(({ index, attempt }) => attempt.defense === "open" && isMeant(index));
  const parries = action === "parry" && answered.length === 0;
  for (const line of open) {
    const defender = actorOf(line.target);
    if (!defender) continue;
    if (!author || !defender.testUserPermission(author, "OWNER")) return "notOwner";
    if (parries && !parryAgainst(card, card.system, line, defender).able) return "cannotParry";
  }
  const roll = parries && blow !== null ? parryRoll(system.roll) : undefined;
  if (roll === null) return "impossibleDice";
  const blows = open.map(({ index }) => index);
  await settleCard(card, { answer: { blows, parried: parries ? blows : system.parried, roll } });
  return null;
}

/** Does what the request asks of a card, or gives its refusal: a key under PENNETRA.Refusal. */
export async function changeCard(request: RequestMessage, action: CardAction): Promise<string | null> {
  const { blow } = request.system;
  const card: unknown = game.messages.get(request.system.card);
  if (!isCard(card)) return "cardGone";
  if (!isWellFormed(card)) return "impossibleDice";
  if (needsSettling(card)) await settleCard(card);

  if (action === "dodge" || action === "parry") return answerAttack(card, request);
  if (action === "defend" ? blow === null : !request.author?.isGM) return "gmOnly";
  if (action === "apply" && card.system.state === "held") await settleCard(card, { accepted: true });
  if (card.system.state !== "settled") return null;
  return action === "confirm" || action === "deny"
    ? answerQuestion(card, request)
    : adjustLines(card, request, action);
}
