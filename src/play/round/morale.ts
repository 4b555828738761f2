import { isActorOfType } from "../../data/guards.ts";
import { rollDice } from "../../dice/rolling.ts";
import type { MoraleRecord } from "../../documents/flags.ts";
import { isFighting, membersOf } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { lossStage, SIDES, type Side } from "../../rules/round.ts";
import { moraleVerdict } from "../actions/monster.ts";
import { postNotice } from "../notice.ts";
import { stopIfSuperseded } from "../writer/leader.ts";
import { noticeId, type Chore } from "./step.ts";

const ICON = "fa-solid fa-flag";

interface Losses {
  roster: string[];
  standing: number;
  stage: number;
}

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

/** The side's prompt, while it is unanswered. */
function promptOf(combat: Combat.Implementation, side: Side): ChatMessage.Implementation | undefined {
  return game.messages.get(combat.flags.pennetra?.morale?.[side]?.prompt ?? "");
}

async function withdrawPrompt(combat: Combat.Implementation, side: Side): Promise<void> {
  await promptOf(combat, side)?.delete();
}

/** For a combat that has ended with a prompt unanswered. */
export async function withdrawPrompts(combat: Combat.Implementation): Promise<void> {
  for (const side of SIDES) await withdrawPrompt(combat, side);
}

/** All who have fought on a side. The fallen still count once cleared from the tracker, and old corpses never do. */
function rosterOf(combat: Combat.Implementation, side: Side, { roster = [], stage }: MoraleRecord): string[] {
  const members = membersOf(combat, side);
  // Before any loss, whoever is taken out of the tracker was never part of the fight.
  const known = roster.filter((id) => stage > 0 || members.some((member) => member.id === id));
  return [...new Set([...known, ...members.filter(isFighting).map(({ id }) => id ?? "")])];
}

/** Brings a side's prompt and record into line with its losses, which an Undo can lessen. */
async function review(
  combat: Combat.Implementation,
  side: Side,
  before: MoraleRecord,
  { roster, stage, standing }: Losses,
): Promise<void> {
  const record = { ...before, roster, stage };
  if (stage !== before.stage) {
    const isWorse = stage > before.stage;
    record.prompt = noticeId(combat, `${side}${stage}`);
    record.skipped = isWorse && stage === 2 && (before.stage === 0 || promptOf(combat, side) !== undefined);
    await withdrawPrompt(combat, side);
    stopIfSuperseded();
    if ((isWorse || before.skipped) && stage > 0 && !game.messages.has(record.prompt)) {
      await postNotice({
        id: record.prompt,
        title: t("Round.moraleDue"),
        icon: ICON,
        text: t(`Round.losses.${stage}`, { side: t(`Round.side.${side}`), standing, size: roster.length }),
        button: { action: "morale", label: t("Round.rollMorale") },
        flags: { pennetra: { moraleDue: { combat: combat.id ?? "", side } } },
        mode: "gm",
      });
    }
  }
  if (game.combats.has(combat.id ?? ""))
    await combat.update({ flags: { pennetra: { morale: { [side]: record } } } });
}

/** Tells the GMs of a side's first loss, and of half of it being down. */
export function moraleChores(combat: Combat.Implementation): Chore[] {
  return SIDES.flatMap((side) => {
    // An unanswered prompt goes when nobody is left to break.
    if (scoresOf(combat, side).size === 0)
      return promptOf(combat, side) ? () => withdrawPrompt(combat, side) : [];
    const before = combat.flags.pennetra?.morale?.[side] ?? { stage: 0 };
    const roster = rosterOf(combat, side, before);
    const standing = membersOf(combat, side).filter(isFighting).length;
    const stage = lossStage(roster.length, standing);
    if (stage === before.stage && roster.join() === before.roster?.join()) return [];
    return () => review(combat, side, before, { roster, stage, standing });
  });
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
    if (due && game.user.isGM && game.messages.has(message.id ?? ""))
      void once(`morale ${message.id}`, () => answerPrompt(message, due.combat, due.side));
  });
}
