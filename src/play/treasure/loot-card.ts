import { withChatMode } from "../../compat.ts";
import type { LootData } from "../../data/message/loot.ts";
import { t } from "../../i18n.ts";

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

export async function handOver(card: LootCard): Promise<void> {
  await card.update({ whisper: [], blind: false });
}
