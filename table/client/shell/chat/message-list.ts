import { closest, h, iconButton } from "../../applications/dom.ts";
import { host, type Message } from "../../applications/host.ts";
import { Queue } from "../../applications/queue.ts";

/** One place where messages are drawn. Each place renders its own copy, as Foundry does. */
export class MessageList {
  /** Messages are light in every theme. */
  readonly element = h("ol", { class: "chat-log plain themed theme-light" });
  #queue = new Queue();
  #popOut: ((message: Message) => unknown) | undefined;

  constructor(label: string, popOut?: (message: Message) => unknown) {
    this.#popOut = popOut;
    this.element.ariaLabel = label;
    this.element.addEventListener("click", (event) =>
      closest(event, ".dice-roll")?.classList.toggle("expanded"),
    );
  }

  append(message: Message): Promise<void> {
    return this.#queue.add(async () => {
      if (message.visible && !this.#find(message.id)) this.element.append(await this.#draw(message));
    });
  }

  /** As in some builds of 13, only the animation keeps it visible, and the copy made by an update has none. */
  fadeIn(id: string): Promise<void> {
    return this.#queue.add(() => {
      const row = this.#find(id);
      row?.style.setProperty("opacity", "0");
      row?.animate({ opacity: [0, 1] }, { fill: "forwards" });
    });
  }

  /** One message that fails to render doesn't take the others with it. */
  prepend(messages: Message[]): Promise<void> {
    return this.#queue.add(async () => {
      const drawn = await Promise.all(messages.map((message) => this.#draw(message).catch(reportError)));
      this.element.prepend(...drawn.filter((row) => row !== undefined));
    });
  }

  update(message: Message): Promise<void> {
    return this.#queue.add(async () => {
      const row = this.#find(message.id);
      if (!row || !message.visible) return row?.remove();
      const fresh = await this.#draw(message);
      fresh.style.opacity = row.style.opacity;
      row.replaceWith(fresh);
    });
  }

  remove(id: string): Promise<void> {
    return this.#queue.add(() => this.#find(id)?.remove());
  }

  #find(id: string): HTMLElement | null {
    return this.element.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  async #draw(message: Message): Promise<HTMLElement> {
    const row = await message.renderHTML();
    // The delete link gives way to a button, which the keyboard can reach.
    row.querySelector(".message-delete")?.remove();
    const popOut = this.#popOut;
    if (!popOut) return row;
    const mayDelete = host.game.user.isGM || message._source.author === host.game.user.id;
    const controls = h(
      "span",
      { class: "message-controls" },
      iconButton("Pop out message", "fa-up-right-from-square", { onclick: () => popOut(message) }),
      mayDelete && iconButton("Delete message", "fa-trash", { onclick: () => message.delete() }),
    );
    row.querySelector(".message-metadata")?.append(controls);
    return row;
  }
}
