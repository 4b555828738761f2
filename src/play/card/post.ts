import { withChatMode, type ChatMode } from "../../compat.ts";
import { isCard, type Card } from "../../data/guards.ts";
import type { Action, CardData } from "../../data/message/card.ts";
import type { ChallengeData } from "../../data/message/challenge.ts";
import type { AnyRoll } from "../../dice/rolling.ts";
import { t } from "../../i18n.ts";
import type { RulesetId } from "../../rules/rulesets/ruleset.ts";
import { keptAsText } from "../as-text.ts";
import { audienceOf } from "../audience.ts";
import { figureAt, speakerOf, type Figure } from "./figures.ts";
import { storedFiguresOn } from "./lines.ts";

/** Whether the user would see a plain roll sent as this card was. */
export function canRead(card: Card, user: User.Implementation = game.user): boolean {
  if (card.whisper.length === 0 || card.whisper.includes(user.id ?? "")) return true;
  return card.author?.id === user.id && !card.blind;
}

/** An author can write anything on their own card, but the server records who wrote it last. */
export function isLastWrittenByGm(card: Card): boolean {
  return Boolean(game.users.get(card._stats.lastModifiedBy ?? "")?.isGM);
}

/** For `sort`, oldest first. */
export function byTime(a: { timestamp: number | null }, b: { timestamp: number | null }): number {
  return (a.timestamp ?? 0) - (b.timestamp ?? 0);
}

export function cardOf(
  actions: Action[],
  ruleset: RulesetId,
  state: CardData["state"] = "assigned",
): CardData {
  return {
    state,
    doubt: "",
    ruleset,
    actions,
    turn: null,
    at: null,
    receipts: [],
    bystanders: [],
    sealed: [],
    work: null,
  };
}

interface Posting {
  /** Who speaks. */
  source?: Figure | null;
  rolls?: AnyRoll[];
  mode?: ChatMode | undefined;
  /** For a card that must not be posted twice. */
  id?: string;
}

/** To the GMs alone, whatever the mode, when the players can see none of the `figures` on it. */
function post(
  typed: { type: "action"; system: CardData } | { type: "challenge"; system: ChallengeData },
  title: string,
  figures: readonly Figure[],
  { source, rolls = [], mode, id }: Posting,
): Promise<ChatMessage.Implementation | undefined> {
  const data = {
    ...typed,
    ...(id && { _id: id }),
    rolls,
    // The card is drawn from its data. This is for exported logs.
    content: keptAsText(`<p>${foundry.utils.escapeHTML(title)}</p>`),
    ...(source && { speaker: speakerOf(source) }),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  return ChatMessage.create(withChatMode(data, audienceOf(figures, mode)), { keepId: Boolean(id) });
}

export async function postCard(system: CardData, posting: Posting): Promise<Card | null> {
  const names = new Set(system.actions.map(({ item }) => item.name));
  // A turn's weapons would give its hidden monsters away.
  const title = system.turn ? t(`Turn.Heading.${system.turn.side}`) : [...names].join(", ");
  const figures = storedFiguresOn(system).flatMap((stored) => figureAt(stored) ?? []);
  const card: unknown = await post({ type: "action", system }, title, figures, posting);
  return isCard(card) ? card : null;
}

export function postChallenge(
  system: ChallengeData,
  source: Figure | null,
  rolls: AnyRoll[],
): Promise<ChatMessage.Implementation | undefined> {
  return post({ type: "challenge", system }, system.item.name, source ? [source] : [], { source, rolls });
}
