import { isActorOfType } from "../../data/guards.ts";
import { rollDice } from "../../dice/rolling.ts";
import { isFighting, membersOf } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { lossStage, SIDES, type Side } from "../../rules/round.ts";
import { moraleVerdict } from "../actions/monster.ts";
import { postNotice } from "../notice.ts";

const ICON = "fa-solid fa-flag";

/** The morale of each kind of monster still fighting on a side, by its label. */
function scoresOf(combat: Combat.Implementation, side: Side): Map<string, number> {
  const scores = new Map<string, number>();
  for (const { actor } of membersOf(combat, side).filter(isFighting)) {
    if (!isActorOfType(actor, "monster")) continue;
    const score = actor.system.morale;
    scores.set(t("Round.moraleOf", { name: actor.name, score }), score);
  }
  return scores;
}

async function withdrawPrompt(combat: Combat.Implementation, side: Side): Promise<void> {
  await game.messages.get(combat.flags.pennetra?.morale?.[side]?.prompt ?? "")?.delete();
}

/** For a combat that has ended with a prompt unanswered. */
export async function withdrawPrompts(combat: Combat.Implementation): Promise<void> {
  for (const side of SIDES) await withdrawPrompt(combat, side);
}

/** Tells the GMs of a side's first loss and of half of it being down, once each. */
export async function promptForMorale(combat: Combat.Implementation): Promise<void> {
  for (const side of SIDES) {
    const asked = combat.flags.pennetra?.morale?.[side] ?? { size: 0, stage: 0 };
    const members = membersOf(combat, side);
    // The fallen still count after the GM clears them from the tracker.
    const size = Math.max(asked.size, members.length);
    const standing = members.filter(isFighting).length;
    const stage = lossStage(size, standing);
    const hasMonsters = scoresOf(combat, side).size > 0;
    // An unanswered prompt goes when a newer one takes its place, or nobody is left to break.
    if (stage > asked.stage || !hasMonsters) await withdrawPrompt(combat, side);
    if (stage <= asked.stage || !hasMonsters) continue;
    const prompt = foundry.utils.randomID();
    await combat.update({ flags: { pennetra: { morale: { [side]: { size, stage, prompt } } } } });
    await postNotice({
      id: prompt,
      title: t("Round.moraleDue"),
      icon: ICON,
      text: t(`Round.losses.${stage}`, { side: t(`Round.side.${side}`), standing, size }),
      button: { action: "morale", label: t("Round.rollMorale") },
      flags: { pennetra: { moraleDue: { combat: combat.id ?? "", side } } },
      mode: "gm",
    });
  }
}

/** One roll for the side, read against each kind of monster on it. The result takes the prompt's place. */
async function answerPrompt(prompt: ChatMessage.Implementation, combatId: string, side: Side): Promise<void> {
  const combat = game.combats.get(combatId);
  const scores = combat ? [...scoresOf(combat, side)] : [];
  await prompt.delete();
  if (scores.length === 0) return warn("Round.fightOver");
  const roll = await rollDice("2d6");
  const rows = scores.map(([label, score]) => {
    const { verdict, tone } = moraleVerdict(roll.total, score);
    return { label, value: verdict, tone };
  });
  const verdict = t(`Round.side.${side}`);
  await postNotice({ title: t("Action.morale.label"), icon: ICON, roll, verdict, rows, mode: "gm" });
}

export function bindMoralePrompt(message: ChatMessage.Implementation, html: HTMLElement): void {
  const due = message.flags.pennetra?.moraleDue;
  const button = due && html.querySelector<HTMLButtonElement>('[data-notice-action="morale"]');
  button?.addEventListener("click", () => {
    button.disabled = true;
    if (due && game.user.isGM) void answerPrompt(message, due.combat, due.side);
  });
}
