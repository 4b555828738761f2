/** Content links and inline rolls. Follows `TextEditor._createContentLink` and `_createInlineRoll`. */
import { closest, h, icon } from "../dom.ts";
import { fault } from "../../../common/strict.ts";
import { type Data, type Enricher, host } from "../host.ts";
import { notifications } from "../ui/notifications.ts";
import { rollToChat } from "./chat-commands.ts";
import { setDragData } from "./drag-drop.ts";

export const DOCUMENT_ICONS: Record<string, string> = {
  Actor: "fa-user",
  Item: "fa-suitcase",
  JournalEntry: "fa-book-open",
  JournalEntryPage: "fa-file-lines",
  RollTable: "fa-table-list",
  Scene: "fa-map",
};

export const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#([^\]]+))?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", hash, label], { relativeTo }) {
    const target = await host.fromUuid(uuid, relativeTo ? { relative: relativeTo } : {});
    if (!target) return h("a", { class: "content-link broken" }, icon("fa-link-slash"), label ?? uuid);
    const data = { "data-link": true, "data-uuid": target.uuid, "data-type": target.documentName };
    return h(
      "a",
      { class: "content-link", draggable: "true", ...data, "data-hash": hash },
      icon(DOCUMENT_ICONS[target.documentName] ?? "fa-link"),
      label ?? target.name,
    );
  },
};

export const inlineRolls: Enricher = {
  pattern: /\[\[(?:\/([a-z]+)\s)?(.*?\]*)\]\](?:\{([^}]+)\})?/gi,
  async enricher([, command, text = "", label], { rollData = {} }) {
    // Any other command is left for the system's own enrichers.
    if (command && !/^(r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)$/.test(command))
      return null;
    const data = (typeof rollData === "function" ? rollData() : rollData) as Data;
    const [expression = "", flavor] = text.split("#").map((part) => part.trim());
    if (command) {
      const formula = host.Roll.replaceFormulaData(expression, data);
      const dataset = { "data-mode": command, "data-formula": formula, "data-flavor": flavor ?? label };
      return h("a", { class: "inline-roll roll", ...dataset }, icon("fa-dice-d20"), label ?? formula);
    }
    try {
      const { total, formula } = await host.Roll.create(expression, data).evaluate({
        allowInteractive: false,
      });
      const attributes = { class: "inline-roll inline-result", "data-tooltip-text": formula };
      return h("a", attributes, icon("fa-dice-d20"), label ? `${label}: ${total}` : String(total));
    } catch {
      return null;
    }
  },
};

export async function openDocument(uuid: string): Promise<void> {
  const target = await host.fromUuid(uuid);
  if (!target) notifications.warn("That document no longer exists.");
  else if (target.documentName !== "JournalEntryPage") await target.sheet.render({ force: true });
  else await target.parent?.sheet.render({ force: true, pageId: target.id });
}

export function listenToLinks(): void {
  document.body.addEventListener("click", (event) => {
    const link = closest(event, "a[data-link]");
    if (link?.dataset.uuid) void openDocument(link.dataset.uuid);
    else if (link) fault("A content link has no data-uuid.");
    const { mode, formula, flavor } = closest(event, "a.inline-roll")?.dataset ?? {};
    if (mode && formula) void rollToChat(mode, formula, flavor);
  });
  document.body.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
