import { chatMode } from "../../compat.ts";
import { needsSettling, type Card } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { awaitsDefense } from "../attack/read-card.ts";
import { until } from "../until.ts";
import { passTurnOf } from "./pass.ts";
import { playing, type TurnPlan } from "./plan.ts";
import { rollTurn } from "./roll-turn.ts";

/** Why a plan has nothing to play: a key under PENNETRA.Turn.Nothing. */
export function whyNothing({ parts, played }: TurnPlan): string {
  if (parts.some(({ state }) => state === "leftOut")) return "leftOut";
  if (parts.some(({ state }) => state === "stranded")) return "stranded";
  return played.length > 0 ? "played" : "unable";
}

/** Resolves once the card has landed, waits for parries, or is gone. */
async function writerDone(card: Card): Promise<void> {
  const isDone = (): boolean => {
    const { state, actions } = card.system;
    if (!game.messages.has(card.id ?? "")) return true;
    return state === "asking"
      ? actions.some(({ attack }) => attack && awaitsDefense(attack))
      : !needsSettling(card);
  };
  await until(isDone, ["updateChatMessage", "deleteChatMessage"]);
}

/** Plays a plan. Null when it has nobody to play, or while this tab is still posting another. */
export async function playTurn(plan: TurnPlan): Promise<Card | null> {
  if (playing(plan).length === 0) {
    if (plan.passes) await passTurnOf({ round: plan.terms.round, passes: plan.passes });
    else warn(`Turn.Nothing.${whyNothing(plan)}`);
    return null;
  }
  const card = await once("monsters' turn", () => rollTurn(plan, chatMode()));
  if (card) await writerDone(card);
  return card;
}
