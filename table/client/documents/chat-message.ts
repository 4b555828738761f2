/** Follows client/documents/chat-message.d.mts. */
import type { ModelContext } from "../../common/data-model.ts";
import { runtime } from "../../common/runtime.ts";
import { deprecated, fault, retire } from "../../common/strict.ts";
import type { Data } from "../../common/utils/index.ts";
import { canvas } from "../board/canvas.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../dice/index.ts";
import { ClientDocument } from "./client-document.ts";
import type { Actor, Scene, TokenDocument, User } from "./index.ts";
import { renderMessage } from "./message-frame.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null | undefined;
  actor?: Actor | null | undefined;
  token?: TokenDocument | { document: TokenDocument } | null | undefined;
  alias?: string | undefined;
}

const MODES = {
  13: ["publicroll", "gmroll", "blindroll", "selfroll"],
  14: ["public", "gm", "blind", "self", "ic"],
};

function applyMode(data: Data, given?: string): Data {
  const setting = runtime.generation >= 14 ? "messageMode" : "rollMode";
  const mode = given && given !== "roll" ? given : String(game.settings.get("core", setting));
  if (!MODES[runtime.generation].includes(mode))
    throw new Error(`"${mode}" is not a ${setting} in this version.`);
  const toGMs = /^(gm|blind)/.test(mode);
  const named = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (!toGMs) data.whisper = mode.startsWith("self") ? [game.userId] : [];
  else if (!named) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  return Object.assign(data, { blind: mode.startsWith("blind") });
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage";
  declare static applyRollMode: typeof applyMode;
  declare static applyMode: typeof applyMode;
  declare type: string;
  declare system: Data;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((each) => each?.toLowerCase() === wanted),
    );
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const given = token && "document" in token ? token.document : token;
    const standIn = actor
      ? (actor.token ?? (actor.getActiveTokens(false, true)[0] as TokenDocument | undefined))
      : canvas.tokens?.controlled[0]?.document;
    const speaking = given ?? standIn;
    if (speaking) {
      return {
        scene: speaking.parent?.id ?? null,
        token: speaking.id,
        actor: speaking.actor?.id ?? null,
        alias: alias ?? speaking.name,
      };
    }
    const character = actor ?? game.user.character;
    const sceneId = (scene ?? game.scenes.viewed)?.id ?? null;
    return {
      scene: sceneId,
      token: null,
      actor: character?.id ?? null,
      alias: alias ?? character?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker: Speaker | undefined): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ??
      game.actors.get(speaker?.actor) ??
      null
    );
  }

  protected override _initializeSource(data: Data, context: ModelContext): Data {
    const source = super._initializeSource(data, context);
    source.author ??= game.userId;
    return source;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "Unknown";
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. Not even a GM sees a whisper to someone else. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        fault(error);
        return [];
      }
    });
  }

  getRollData(): Data {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const { renderHTML } = this.system;
    if (typeof renderHTML !== "function") return renderMessage(this);
    const html = (await renderHTML.call(this.system, options)) as HTMLElement;
    Hooks.callAll("renderChatMessageHTML", this, html);
    return html;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (runtime.generation >= 14 && options.rollMode) deprecated("The rollMode option", "messageMode");
    const mode = options[runtime.generation >= 14 ? "messageMode" : "rollMode"];
    if (typeof mode === "string") this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }
}

const modeMethod = runtime.generation >= 14 ? "applyMode" : "applyRollMode";
Object.assign(ChatMessage, { [modeMethod]: applyMode });
Object.assign(ChatMessage.prototype, {
  [modeMethod](this: ChatMessage, mode: string): void {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  },
});
retire(ChatMessage.prototype, "ChatMessage", { getHTML: "renderHTML", user: "author" });
if (runtime.generation >= 14) {
  for (const target of [ChatMessage, ChatMessage.prototype])
    retire(target, "ChatMessage", { applyRollMode: "applyMode" });
}
