/** Follows client/applications/sidebar/tabs/compendium-directory.d.mts and apps/compendium.d.mts. */
import { instances } from "../../applications/api/application.ts";
import { DomApplication } from "../../applications/api/dom-application.ts";
import { type Child, iconButton } from "../../applications/dom.ts";
import { type Data, host, type Pack } from "../../applications/host.ts";
import { tracked } from "../../applications/queue.ts";
import { openDocument } from "../../applications/ux/links.ts";
import { importEntry } from "./directories.ts";
import { byName, directory, entryRow } from "./entry-list.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

class Compendium extends DomApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 320, height: 560, top: 60, left: 20 },
  };

  override async _renderHTML(): Promise<Child[]> {
    const pack = this.options.pack as Pack;
    const { documentName } = pack;
    const rows = [...(await pack.getIndex())].sort(byName).map((entry) => {
      const onclick = (): unknown => tracked(importEntry(pack.collection, entry._id));
      const open = (): unknown => documentName !== "Scene" && tracked(openDocument(entry.uuid));
      const control = host.game.user.isGM && iconButton(`Import ${entry.name}`, "fa-download", { onclick });
      return entryRow({ ...entry, id: entry._id, documentName }, open, control);
    });
    return directory(pack.title, rows);
  }
}

export function openPack(pack: Pack): Promise<unknown> {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  const app = instances.get(id) ?? new Compendium({ id, pack, window: { title: pack.title } });
  return app.render({ force: true });
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "compendium", classes: ["directory"] };

  override async _onFirstRender(): Promise<void> {
    host.Hooks.on("changeSidebarTab", (tab: unknown) => tab === this && this.render());
  }

  override _renderHTML(): Child[] {
    const rows = host.game.packs.contents
      .filter((pack) => pack.visible)
      .map((pack) => {
        const { collection: id, title: name, documentName } = pack;
        const row = entryRow({ id, uuid: id, name, documentName }, () => openPack(pack));
        row.draggable = false;
        row.dataset.pack = id;
        return row;
      });
    return directory("compendiums", rows);
  }
}
