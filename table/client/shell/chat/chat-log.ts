/** Follows client/applications/sidebar/tabs/chat.d.mts. */
import { runtime } from "../../../common/runtime.ts";
import { byId, type Child, h, iconButton, textButton } from "../../applications/dom.ts";
import { type Data, host, type Message } from "../../applications/host.ts";
import { processMessage } from "../../applications/ux/chat-commands.ts";
import { AbstractSidebarTab } from "../sidebar/sidebar-tab.ts";
import type { Sidebar } from "../sidebar/sidebar.ts";
import { chatForm } from "./chat-form.ts";
import { popOutMessage } from "./chat-popout.ts";
import { MessageList } from "./message-list.ts";

const BATCH_SIZE = 100;
const NOTIFY_MS = 5000;

const POPOUT = {
  id: "chat-popout",
  tag: "div",
  window: { frame: true, positioned: true, resizable: true, title: "Chat log" },
  position: { width: 300, height: 600 },
};

export class ChatLog extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "chat", classes: ["chat-sidebar"] };

  popout: ChatLog | undefined;
  #sidebar: Sidebar;
  #list = new MessageList("Chat log", popOutMessage);
  #notices = new MessageList("New messages");
  #earlier = textButton("Show earlier messages", () => this.renderBatch(BATCH_SIZE));
  #scroller = h("div", { class: "chat-scroll", tabindex: 0 }, this.#earlier, this.#list.element);
  #isAtBottom = true;
  #undrawn: Message[] = [];

  constructor(sidebar: Sidebar, options: Data = {}) {
    super(options);
    this.#sidebar = sidebar;
    let top = 0;
    this.#scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
      if (scrollHeight - scrollTop - clientHeight < 2) this.#isAtBottom = true;
      else if (scrollTop < top) this.#isAtBottom = false;
      top = scrollTop;
    });
    new ResizeObserver(() => this.#follow()).observe(this.#scroller);
  }

  /** As of the last scroll. As in Foundry, the log follows a new message, but not one that grows. */
  get isAtBottom(): boolean {
    return this.#isAtBottom;
  }

  #follow(): void {
    if (this.#isAtBottom) void this.scrollBottom();
  }

  override _renderHTML(): Child[] {
    const onclick = (): unknown => this.renderPopout();
    const popOut = !this.hasFrame && iconButton("Pop out chat log", "fa-up-right-from-square", { onclick });
    return [this.#scroller, chatForm(popOut)];
  }

  override async _onFirstRender(): Promise<void> {
    this.#undrawn = host.game.messages.contents.sort(
      (a, b) => Number(a._source.timestamp) - Number(b._source.timestamp),
    );
    if (!this.hasFrame) this.#listen();
    await this.renderBatch(BATCH_SIZE);
    this.#follow();
  }

  #listen(): void {
    byId("chat-notifications").append(this.#notices.element);
    host.Hooks.on("createChatMessage", (message: Message) => void this.postOne(message, { notify: true }));
    host.Hooks.on("updateChatMessage", (message: Message) => void this.updateMessage(message));
    host.Hooks.on("deleteChatMessage", (message: Message) => void this.deleteMessage(message.id));
    host.Hooks.on("changeSidebarTab", () => this.#inView() && this.#notices.element.replaceChildren());
  }

  #inView(): boolean {
    const inSidebar = this.#sidebar.expanded && this.#sidebar.tabGroups.primary === "chat";
    return inSidebar || this.popout?.rendered === true;
  }

  #lists(): MessageList[] {
    return [this.#list, this.#notices, ...(this.popout?.rendered ? [this.popout.#list] : [])];
  }

  async renderBatch(size: number): Promise<void> {
    const batch = this.#undrawn
      .splice(-size)
      .filter(({ id, visible }) => visible && host.game.messages.get(id));
    this.#earlier.hidden = this.#undrawn.length === 0;
    await this.#list.prepend(batch);
  }

  async renderPopout(): Promise<ChatLog> {
    if (!this.popout?.rendered) this.popout = new ChatLog(this.#sidebar, POPOUT);
    return this.popout.render({ force: true });
  }

  async postOne(message: Message, { notify = false } = {}): Promise<void> {
    const logs = this.#lists().filter((list) => list !== this.#notices);
    const posting = Promise.all(logs.map((list) => list.append(message)));
    if (notify && !this.#inView()) this.notify(message);
    await posting;
    if (message._source.author === host.game.user.id) await this.scrollBottom();
    this.#follow();
    if (this.popout) this.popout.#follow();
  }

  /** Shows a copy of the message over the board for a while, and for as long as it is in use. */
  notify(message: Message): void {
    void this.#notices.append(message);
    if (runtime.generation < 14) void this.#notices.fadeIn(message.id);
    const timer = setInterval(() => {
      if (this.#notices.element.matches(":hover, :focus-within")) return;
      clearInterval(timer);
      void this.#notices.remove(message.id);
    }, NOTIFY_MS);
  }

  async updateMessage(message: Message): Promise<void> {
    await Promise.all(this.#lists().map((list) => list.update(message)));
  }

  async deleteMessage(id: string): Promise<void> {
    await Promise.all(this.#lists().map((list) => list.remove(id)));
  }

  async scrollBottom(): Promise<void> {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  processMessage(text: string): Promise<void> {
    return processMessage(text);
  }
}
