// Follows client/documents/macro.d.mts.
import { unmodelled } from "../../common/strict.ts";
import { type Data, escapeHTML } from "../../common/utils/index.ts";
import { canvas } from "../board/canvas.ts";
import { CONFIG, game, ui } from "../core/globals.ts";
import { ClientDocument } from "../documents/client-document.ts";
import type { User } from "../documents/index.ts";

const AsyncFunction = Object.getPrototypeOf(async () => {}).constructor as FunctionConstructor;

export class Macro extends ClientDocument {
  static override documentName = "Macro";
  declare name: string;
  declare img: string | null;
  declare command: string;

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if (!this._source.author) this.updateSource({ author: user.id });
    return super._preCreate(data, options, user);
  }

  get isAuthor(): boolean {
    return this._source.author === game.user.id;
  }

  get canExecute(): boolean {
    return this.permission > 0 && (this._source.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute)
      return void ui.notifications.warn(`You don't have permission to run ${escapeHTML(this.name)}.`);
    if (this._source.type !== "script") unmodelled("chat macros");
    const { character } = game.user;
    const token = canvas.tokens?.controlled[0] ?? null;
    const speaker = CONFIG.ChatMessage.documentClass.getSpeaker();
    const variables = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
    const script = new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`);
    return script.apply(this, Object.values(variables));
  }
}
