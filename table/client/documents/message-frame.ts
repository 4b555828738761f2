/** The frame around a chat message, with the class names that maintained systems rely on. */
import { escapeHTML } from "../../common/utils/index.ts";
import { applications } from "../applications/index.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { ChatMessage } from "./chat-message.ts";

async function renderRolls(message: ChatMessage, isPrivate: boolean): Promise<string> {
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

/** A roll's dice are drawn for it unless the message brings markup of its own. */
async function contentOf(message: ChatMessage): Promise<string> {
  if (!message.isContentVisible) return renderRolls(message, true);
  if (message.isRoll && !/<\w/.test(message.content)) return renderRolls(message, false);
  const options = {
    rollData: message.getRollData(),
    secrets: message.speakerActor?.isOwner ?? game.user.isGM,
  };
  return applications.ux.TextEditor.implementation.enrichHTML(message.content, options);
}

export async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const shown = message.isContentVisible;
  const author = message.author?.name ?? "";
  const alias = shown ? message.alias : author;
  const flavor = shown ? message.flavor : `${escapeHTML(author)} privately rolled some dice`;
  const whisperTo = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const canDelete = game.user.isGM;

  const html = Object.assign(document.createElement("li"), { className: "chat-message message flexcol" });
  html.dataset.messageId = message.id;
  html.classList.toggle("whisper", message.whisper.length > 0);
  html.classList.toggle("blind", message.blind);
  html.innerHTML = `<header class="message-header flexrow">
    <h4 class="message-sender">${escapeHTML(alias)}</h4>
    <span class="message-metadata"><time class="message-timestamp">${time}</time>
      ${canDelete ? `<a class="message-delete" role="button" tabindex="0" aria-label="Delete" data-action="deleteMessage"><i class="fa-solid fa-trash" inert></i></a>` : ""}
    </span>
    ${whisperTo && shown ? `<span class="whisper-to">To: ${escapeHTML(whisperTo)}</span>` : ""}
    ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
  </header><div class="message-content">${await contentOf(message)}</div>`;
  const context = {
    message: message.toObject(false),
    user: game.user,
    author: message.author,
    alias,
    canDelete,
    whisperTo,
  };
  Hooks.callAll("renderChatMessageHTML", message, html, context);
  return html;
}
