import type { AnyMutableObject } from "fvtt-types/utils";
import { keepChatAtBottom } from "../compat.ts";
import { migrateMessage } from "../data/migration/cards.ts";

type Painter = (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;

const painters = new Map<string, Painter>();

/** What has been painted for each message, and waits for Foundry's frame. It may be drawn in several places at once. */
const painted = new WeakMap<object, Set<HTMLElement>>();

/**
 * Has messages of this type drawn from their data. The painter must honour `isContentVisible`. If it leaves
 * `content` empty, the message shows as Foundry draws it.
 */
export function paintMessages(type: string, painter: Painter): void {
  painters.set(type, painter);
}

/** Call this as the system loads: hooks run in the order that they were added, and modules must find the card there. */
export function framePaintedMessages(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const waiting = painted.get(message);
    const [content] = waiting ?? [];
    if (!content) return;
    waiting?.delete(content);
    element.querySelector(".message-content")?.replaceWith(content);
    keepChatAtBottom();
  });
}

export class PennetraMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  static override migrateData(
    source: AnyMutableObject,
  ): ReturnType<typeof foundry.documents.BaseChatMessage.migrateData> {
    migrateMessage(source);
    return super.migrateData(source);
  }

  /** A request lives for a moment, and is worth showing only while it waits for a GM. */
  override get visible(): boolean {
    return super.visible && !(this.type === "request" && game.users.activeGM);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const content = Object.assign(document.createElement("div"), { className: "message-content" });
    await painters.get(this.type)?.(this, content);
    const waiting = painted.get(this) ?? new Set();
    if (content.hasChildNodes()) painted.set(this, waiting.add(content));
    try {
      return await super.renderHTML(options);
    } catch (error) {
      waiting.delete(content);
      throw error;
    }
  }
}

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    ChatMessage: typeof PennetraMessage;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: PennetraMessage<SubType>;
  }
}
