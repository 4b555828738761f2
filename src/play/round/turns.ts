import { icon } from "../../constants.ts";
import { isCreature } from "../../data/guards.ts";
import type { Action, Receipt } from "../../data/message/card.ts";
import type { TurnsPlayed } from "../../documents/flags.ts";
import { currentTurn, turnOf, turnsOf } from "../../documents/moments.ts";
import { combatOf } from "../../documents/round-uses.ts";
import { t } from "../../i18n.ts";
import { endTurn, startTurn } from "../../rules/fight/turn.ts";
import { currentRulesetId } from "../../settings.ts";
import { storedFigureOf, type Figure } from "../card/figures.ts";
import { freshReceipt } from "../card/lines.ts";
import { cardOf, postCard } from "../card/post.ts";
import { Draft } from "../writer/draft.ts";
import { stopIfSuperseded } from "../writer/leader.ts";
import { settleCard } from "../writer/settle.ts";
import { noticeId, type Chore } from "./step.ts";

// Every turn starts and ends once, even one that the GM steps over with Next Round. Going back plays nothing again.

/** Of the rounds that the tracker has jumped over, no more than these are played. */
const MOST_ROUNDS_SKIPPED = 3;

type Edge = "turnStart" | "turnEnd";

function figuresWithTurn(combat: Combat.Implementation, whose: string): Figure[] {
  const figures = new Map<unknown, Figure>();
  for (const combatant of combat.turns.filter((one) => turnOf(one) === whose)) {
    const { actor, token }: { actor: unknown; token: TokenDocument.Implementation | null } = combatant;
    if (isCreature(actor) && combatOf(actor) === combat) figures.set(actor, { actor, token });
  }
  return [...figures.values()];
}

/**
 * Plays the start or end of the last turn in `begun` on a trial draft, and posts a card if anything happens to anyone,
 * such as a troll regenerating. The card keeps the trial's dice.
 */
async function playEdge(
  combat: Combat.Implementation,
  kind: Edge,
  { round, begun }: TurnsPlayed,
): Promise<void> {
  const whose = begun.at(-1);
  const id = noticeId(combat, `${kind === "turnStart" ? "S" : "E"}${round}n${begun.length}`);
  if (whose === undefined || game.messages.has(id)) return;
  const at = { round, turn: turnsOf(combat).indexOf(whose), starting: kind === "turnStart" };
  const trial = new Draft({ ruleset: currentRulesetId(), at });
  const item = { id: "", name: t(`Card.${kind}`), img: icon("sands-of-time") };
  const [actions, receipts]: [Action[], Receipt[]] = [[], []];
  for (const figure of figuresWithTurn(combat, whose)) {
    const who = trial.participant(figure);
    const { results, dice } = trial.play(`${id}.${actions.length}`, () =>
      (kind === "turnStart" ? startTurn : endTurn)(trial, who),
    );
    if (results.length === 0) continue;
    const action: Action = { kind, source: storedFigureOf(figure), item, attack: null, use: null, costs: [] };
    receipts.push({ ...freshReceipt({ kind, index: actions.length, action, target: action.source }), dice });
    actions.push(action);
  }
  if (actions.length === 0) return;

  stopIfSuperseded();
  const isSeen = (actor: string): boolean =>
    trial.figures.some((figure) => figure.actor.uuid === actor && !storedFigureOf(figure).unseen);
  const showsPlayers = trial.results.some(
    ({ kind: what, target }) => what !== "cost" && what !== "question" && isSeen(target),
  );
  const bystanders = trial.figures.map(storedFigureOf);
  const card = await postCard(
    { ...cardOf(actions, currentRulesetId()), at, receipts, bystanders },
    { id, mode: showsPlayers ? "public" : "gm" },
  );
  if (card) await settleCard(card);
}

/** Ends the turn that is under way and starts the next, until each of `turns` has begun. */
async function playUpTo(
  combat: Combat.Implementation,
  played: TurnsPlayed,
  turns: readonly string[],
): Promise<void> {
  for (const whose of turns.filter((turn) => !played.begun.includes(turn))) {
    await playEdge(combat, "turnEnd", played);
    played.begun.push(whose);
    await playEdge(combat, "turnStart", played);
  }
}

/** What is left of the rounds before this one. It comes before the new initiative, while their order still stands. */
export function pastRoundChores(combat: Combat.Implementation): Chore[] {
  const last = combat.flags.pennetra?.turns;
  if (!last || last.round >= combat.round) return [];
  const finish = async (): Promise<void> => {
    for (let round = last.round; round < Math.min(combat.round, last.round + MOST_ROUNDS_SKIPPED); round++) {
      const played = { round, begun: round === last.round ? [...last.begun] : [] };
      await playUpTo(combat, played, turnsOf(combat));
      await playEdge(combat, "turnEnd", played);
    }
  };
  return [finish];
}

/** This round's turns, up to the one that the tracker shows. */
export function turnChores(combat: Combat.Implementation): Chore[] {
  const { round, turn } = currentTurn(combat);
  const { turns: last, rolledFor = 0 } = combat.flags.pennetra ?? {};
  const played = { round, begun: last?.round === round ? [...last.begun] : [] };
  const reached = turnsOf(combat).slice(0, turn + 1);
  const isPlayed =
    last &&
    (last.round > round || (last.round === round && reached.every((whose) => played.begun.includes(whose))));
  if (isPlayed || rolledFor < round) return [];
  const play = async (): Promise<void> => {
    await playUpTo(combat, played, reached);
    stopIfSuperseded();
    if (game.combats.has(combat.id ?? "")) await combat.update({ flags: { pennetra: { turns: played } } });
  };
  return [play];
}
