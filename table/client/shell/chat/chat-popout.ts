/** Follows client/applications/sidebar/apps/chat-popout.d.mts. */
import { instances } from "../../applications/api/application.ts";
import { DomApplication } from "../../applications/api/dom-application.ts";
import type { Child } from "../../applications/dom.ts";
import type { Data, Message } from "../../applications/host.ts";
import { MessageList } from "./message-list.ts";

class ChatPopout extends DomApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout"],
    window: { title: "Message" },
    position: { width: 300 },
  };

  get message(): Message {
    return this.options.message as Message;
  }

  override async _renderHTML(): Promise<Child[]> {
    const list = new MessageList("Popped-out message");
    await list.append(this.message);
    return [list.element];
  }

  override async _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
  }

  override _onClose(): void {
    delete this.message.apps[this.id];
  }
}

export function popOutMessage(message: Message): Promise<unknown> {
  const id = `chat-popout-${message.id}`;
  return (instances.get(id) ?? new ChatPopout({ id, message })).render({ force: true });
}
