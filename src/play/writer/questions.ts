import type { Card, RequestMessage } from "../../data/guards.ts";
import { hasUse } from "../../rules/fight/belongings.ts";
import { targetsOf } from "../../rules/fight/due.ts";
import { fire } from "../../rules/fight/fire.ts";
import { dataOf, isBlow, landingId, linesOf, storedFiguresOn } from "../card/lines.ts";
import { commit } from "./commit.ts";
import { Draft } from "./draft.ts";
import { hitOf } from "./play-line.ts";

/** The GM's yes or no to a power that waits on a circumstance. What it does is added to the line that asked. */
export async function answerQuestion(card: Card, { id, system }: RequestMessage): Promise<string | null> {
  const data = dataOf(card);
  const line = linesOf(data)[system.blow ?? -1];
  const receipt = line && data.receipts[line.index];
  const question = receipt?.results[system.question ?? -1];
  if (!line || receipt?.state !== "applied" || question?.kind !== "question") return null;

  const draft = new Draft(data, card);
  const [owner, other, struck] = [question.owner, question.target, receipt.recipient.actor].map((actor) =>
    draft.at(storedFiguresOn(data).find((stored) => stored.actor === actor) ?? { actor, token: "" }),
  );
  const held = owner?.powers.all.find(
    ({ item, index }) => item === question.item && index === question.index,
  );
  // The answered question stays in the list as an empty result. Removing it would shift the next question into its
  // place, and a second click would answer that one.
  question.kind = "cost";
  receipt.request = id ?? "";
  if (system.action === "confirm") {
    if (!owner || !held || !other) return "gone";
    if (!hasUse(owner, held)) return "noUses";
    const targets = targetsOf(draft, owner, held.power, other === owner ? null : other);
    const hit =
      isBlow(line) && struck && held.power.on !== "fall" ? hitOf(draft, line, receipt, struck) : null;
    receipt.results.push(
      ...draft.play(landingId(card, line, receipt.request), () => fire(draft, owner, held, targets, hit))
        .results,
    );
  }
  await commit(card, data, draft);
  return null;
}
