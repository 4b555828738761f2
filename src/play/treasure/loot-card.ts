import { withChatMode } from "../../compat.ts";
import type { LootData } from "../../data/message/loot.ts";
import { t } from "../../i18n.ts";
import type { Asked } from "../writer/asked.ts";
import { stopIfSuperseded } from "../writer/leader.ts";

export type LootCard = ChatMessage.OfType<"loot">;

/** A player could post any loot that they liked, so only a GM's counts. */
export function isLoot(message: unknown): message is LootCard {
  return message instanceof ChatMessage && message.type === "loot" && message.author?.isGM === true;
}

/** Whether the players may see it, and take from it. */
export function isHandedOver({ whisper }: LootCard): boolean {
  return whisper.length === 0;
}

export async function postLoot(system: LootData, mode: "public" | "gm", id?: string): Promise<void> {
  const message = {
    ...(id && { _id: id }),
    type: "loot" as const,
    system,
    speaker: { alias: t("Loot.speaker") },
  };
  await ChatMessage.create(withChatMode(message, mode), { keepId: Boolean(id) });
}

/** Posts a GMs' card afresh for everyone, at the foot of the log where they will see it. */
export async function handOver({ author, details }: Asked<{ card: string }>): Promise<string | null> {
  const card: unknown = game.messages.get(String(details.card));
  const successor = `${String(details.card)}H`.slice(1);
  if (!author.isGM) return "gmOnly";
  if (!isLoot(card)) return game.messages.has(successor) ? null : "cardGone";
  if (isHandedOver(card)) return null;
  if (!game.messages.has(successor)) await postLoot(card.system.toObject(), "public", successor);
  stopIfSuperseded();
  await card.delete();
  return null;
}
