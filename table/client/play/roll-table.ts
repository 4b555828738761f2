// Follows client/documents/roll-table.d.mts and table-result.d.mts.
import type { EmbeddedCollection } from "../../common/embedded-collection.ts";
import { refuse, retire } from "../../common/strict.ts";
import { type Data, escapeHTML, mergeObject } from "../../common/utils/index.ts";
import { CONFIG, ui } from "../core/globals.ts";
import { fromUuid } from "../core/uuid.ts";
import { Roll } from "../dice/index.ts";
import { applyMode, chosenMode, type ModeOptions } from "../dice/message-mode.ts";
import { ClientDocument } from "../documents/client-document.ts";
import { applications } from "./applications.ts";
import { element } from "./dom.ts";

const DEEPEST_TABLE = 5;
const MOST_TRIES = 10_000;

interface Draw {
  roll: Roll | undefined;
  results: TableResult[];
}

interface RollOptions {
  roll?: Roll | undefined;
  recursive?: boolean;
  _depth?: number;
}

export class TableResult extends ClientDocument {
  static override documentName = "TableResult";
  declare name: string;
  declare img: string | null;
  declare description: string;
  declare documentUuid: string | null | undefined;
  declare range: [number, number];
  declare drawn: boolean;

  get icon(): string {
    return this.img ?? "icons/svg/d20-black.svg";
  }

  async getHTML(): Promise<string> {
    const name = this.name && element("strong", { class: "name" }, this.name).outerHTML;
    const heading = this.documentUuid ? `@UUID[${this.documentUuid}]` : name;
    return applications().ux.TextEditor.implementation.enrichHTML(
      `${heading}<div class="description">${this.description}</div>`,
    );
  }
}

retire(TableResult.prototype, "TableResult", { getChatText: "getHTML", text: "name or description" });

export class RollTable extends ClientDocument {
  static override documentName = "RollTable";
  declare name: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare results: EmbeddedCollection<TableResult>;

  getResultsForRoll(value: number): TableResult[] {
    return this.results.contents.filter(
      ({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high,
    );
  }

  /** Rolls afresh until a result comes up, even when it is given a roll that has a total. */
  async roll({
    roll = Roll.create(this.formula),
    recursive = true,
    _depth = 0,
  }: RollOptions = {}): Promise<Draw> {
    if (_depth > DEEPEST_TABLE) throw new Error(`The table ${this.name} is nested too deeply.`);
    const { total: least = 0 } = await roll.reroll({ minimize: true });
    const { total: most = 0 } = await roll.reroll({ maximize: true });
    const reachable = this.results.contents.some(
      ({ drawn, range: [low, high] }) => !drawn && low <= most && high >= least,
    );
    for (let tries = 0; reachable && tries < MOST_TRIES; tries++) {
      const attempt = await roll.reroll();
      const results = this.getResultsForRoll(attempt.total ?? 0);
      if (results.length > 0)
        return { roll: attempt, results: recursive ? await expand(results, _depth + 1) : results };
    }
    ui.notifications.warn(`No result of ${escapeHTML(this.name)} is left to draw.`);
    return { roll, results: [] };
  }

  async draw(
    options: RollOptions & ModeOptions & { results?: TableResult[]; displayChat?: boolean } = {},
  ): Promise<Draw> {
    const { rollMode, messageMode, displayChat = true } = options;
    const { roll, results } = options.results?.length
      ? { roll: options.roll, results: options.results }
      : await this.roll(options);
    if (results.length === 0) return { roll, results };
    if (!this.replacement && !this.pack) {
      const own = results.filter(({ parent }) => parent === this);
      await this.updateEmbeddedDocuments(
        "TableResult",
        own.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat) await this.toMessage(results, { roll, messageOptions: { rollMode, messageMode } });
    return { roll, results };
  }

  async toMessage(
    results: TableResult[],
    options: { roll?: Roll | undefined; messageData?: Data; messageOptions?: ModeOptions } = {},
  ): Promise<unknown> {
    const { roll, messageData = {}, messageOptions = {} } = options;
    const ChatMessage = CONFIG.ChatMessage.documentClass;
    const rows = await Promise.all(
      results.map(async (result) => `<li data-result-id="${result.id}">${await result.getHTML()}</li>`),
    );
    const dice = roll && this.displayRoll ? await roll.render() : "";
    const defaults = {
      flavor: `Draws from the ${escapeHTML(this.name)} table.`,
      speaker: ChatMessage.getSpeaker(),
      rolls: roll ? [JSON.stringify(roll)] : [],
      content: `<div class="table-draw" data-table-id="${this.id}">${dice}<ul class="table-results">${rows.join("")}</ul></div>`,
      flags: { core: { RollTable: this.id } },
    };
    const data = mergeObject(defaults, messageData);
    if (messageOptions.rollMode ?? messageOptions.messageMode) applyMode(data, chosenMode(messageOptions));
    return ChatMessage.create(data);
  }

  resetResults(): Promise<unknown> {
    return this.updateEmbeddedDocuments(
      "TableResult",
      this.results.contents.map(({ id }) => ({ _id: id, drawn: false })),
    );
  }
}

refuse(RollTable.prototype, "RollTable", ["drawMany", "normalize"]);

/** Replaces each result that names another table with a roll on that table. */
async function expand(results: TableResult[], _depth: number): Promise<TableResult[]> {
  const expanded = [];
  for (const result of results) {
    const inner = result.documentUuid ? await fromUuid(result.documentUuid) : null;
    expanded.push(...(inner instanceof RollTable ? (await inner.roll({ _depth })).results : [result]));
  }
  return expanded;
}
