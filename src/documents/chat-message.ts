import { keepChatAtBottom } from "../compat.ts";

type Painter = (message: ChatMessage.Implementation, content: HTMLElement) => Promise<void>;

const painters = new Map<string, Painter>();

/** Has messages of this type drawn from their data. The painter must honour `isContentVisible`. */
export function paintMessages(type: string, painter: Painter): void {
  painters.set(type, painter);
}

export class PennetraMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** A request lives for a moment, and is worth showing only while it waits for a GM. */
  override get visible(): boolean {
    return super.visible && !(this.type === "request" && game.users.activeGM);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    const paint = painters.get(this.type);
    if (!content || !paint) return element;
    await paint(this, content);
    keepChatAtBottom();
    return element;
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
