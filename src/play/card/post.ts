import { withChatMode, type ChatMode } from "../../compat.ts";
import type { Card } from "../../data/guards.ts";
import type { AbilityData } from "../../data/message/ability.ts";
import type { AttackData } from "../../data/message/attack.ts";
import type { ChallengeData } from "../../data/message/challenge.ts";
import type { AnyRoll } from "../../dice/rolling.ts";
import { keptAsText } from "../as-text.ts";
import { audienceOf } from "../audience.ts";
import { actorOf, speakerOf, tokenOf, type Figure } from "./figures.ts";

/** Whether the user would see a plain roll sent as this card was. */
export function canRead(card: Card, user: User.Implementation = game.user): boolean {
  if (card.whisper.length === 0 || card.whisper.includes(user.id ?? "")) return true;
  return card.author?.id === user.id && !card.blind;
}

/** For `sort`, oldest first. */
export function byTime(a: { timestamp: number | null }, b: { timestamp: number | null }): number {
  return (a.timestamp ?? 0) - (b.timestamp ?? 0);
}

type CardData =
  | { type: "attack"; system: AttackData }
  | { type: "ability"; system: AbilityData }
  | { type: "challenge"; system: ChallengeData };

function targetsOf({ system }: CardData): Figure[] {
  return ("targets" in system ? system.targets : []).flatMap(({ party }) => {
    const actor = actorOf(party);
    return actor ? [{ actor, token: tokenOf(party) }] : [];
  });
}

/** To the GMs alone, whatever the mode, when the players can see nobody who is on it. */
export async function postCard(
  card: CardData,
  source: Figure | null,
  rolls: AnyRoll[],
  mode?: ChatMode,
): Promise<ChatMessage.Implementation | undefined> {
  const data = {
    ...card,
    rolls,
    // The card is drawn from its data. This is for exported logs.
    content: keptAsText(`<p>${foundry.utils.escapeHTML(card.system.item.name)}</p>`),
    ...(source && { speaker: speakerOf(source) }),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  const figures = [...(source ? [source] : []), ...targetsOf(card)];
  return ChatMessage.create(withChatMode(data, audienceOf(figures, mode)));
}
