/** Follows client/applications/sidebar/document-directory.d.mts. Folders are not drawn. */
import { type Child, iconButton, textButton } from "../../applications/dom.ts";
import { type Data, type Doc, host, type Scene, type WorldCollection } from "../../applications/host.ts";
import { tracked } from "../../applications/queue.ts";
import { DragDrop } from "../../applications/ux/drag-drop.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import { askForOwnership, askToCreate, askToDelete } from "./document-dialogs.ts";
import { byName, directory, entryRow } from "./entry-list.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

export const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
  Scene: "scenes",
} as const;

type Listed = keyof typeof COLLECTIONS;

/** Changes to anything else, such as HP, leave the list as it is. */
const SHOWN_FIELDS = ["name", "img", "ownership", "active"];

export async function importEntry(packId: string, id: string): Promise<void> {
  const pack = host.game.packs.get(packId);
  if (pack) await host.game[COLLECTIONS[pack.documentName as Listed]].importFromCompendium(pack, id);
}

class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };
  #stale = false;

  get documentName(): Listed {
    return this.options.documentName as Listed;
  }

  get collection(): WorldCollection<Doc> {
    return host.game[COLLECTIONS[this.documentName]];
  }

  override async _onFirstRender(): Promise<void> {
    const refresh = (document: Doc): void => {
      if (document.parent || this.#stale) return;
      this.#stale = true;
      void this.render();
    };
    host.Hooks.on(`create${this.documentName}`, refresh);
    host.Hooks.on(`delete${this.documentName}`, refresh);
    host.Hooks.on(`update${this.documentName}`, (document: Doc, changes: Data) => {
      if (Object.keys(changes).some((key) => SHOWN_FIELDS.includes(key.replace("==", "")))) refresh(document);
    });
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
  }

  override _renderHTML(): Child[] {
    this.#stale = false;
    const rows = this.collection.contents
      .filter((document) => document.visible)
      .sort(byName)
      .map((document) => {
        const { id, uuid, name, documentName } = document;
        const entry = { id, uuid, name, documentName, img: document._source.img as string | undefined };
        const controls = host.game.user.isGM ? this._controls(document) : [];
        return entryRow(entry, () => this._open(document), ...controls);
      });
    const create = textButton(`Create ${this.documentName}`, () => this.#create(), "fa-plus");
    return directory(this.id, rows, this.#mayCreate() && create);
  }

  _open(document: Doc): Promise<unknown> {
    return document.sheet.render({ force: true });
  }

  _controls(document: Doc): Child[] {
    return [
      iconButton(`Ownership of ${document.name}`, "fa-user-lock", {
        onclick: () => askForOwnership(document),
      }),
      iconButton(`Delete ${document.name}`, "fa-trash", { onclick: () => askToDelete(document) }),
    ];
  }

  /** Journals and tables have no editor here, so they come only from compendiums. */
  #mayCreate(): boolean {
    if (this.documentName === "Scene") return host.game.user.isGM;
    const permission = `${this.documentName.toUpperCase()}_CREATE`;
    return ["Actor", "Item"].includes(this.documentName) && host.game.user.can(permission);
  }

  async #create(): Promise<void> {
    const created = await askToCreate(this.documentName);
    if (created) await tracked(this._open(created));
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const { type, uuid } = TextEditor.getDragEventData(event);
    if (type !== this.documentName || typeof uuid !== "string" || !host.game.user.isGM) return;
    const dropped = await host.fromUuid(uuid);
    if (dropped?.parent) await host.getDocumentClass(this.documentName).create(dropped.toObject());
    else if (dropped?.pack) await importEntry(dropped.pack, dropped.id);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors", documentName: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "items", documentName: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "journal", documentName: "JournalEntry" };
}

export class RollTableDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "tables", documentName: "RollTable" };
}

export class SceneDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "scenes", documentName: "Scene" };

  override _open(scene: Scene): Promise<unknown> {
    return scene.view();
  }

  override _controls(scene: Scene): Child[] {
    const attributes = { onclick: () => scene.activate(), "aria-pressed": String(scene.active) };
    return [
      iconButton(`Activate ${scene.name}`, "fa-bullseye", attributes),
      ...super._controls(scene).slice(1),
    ];
  }
}
