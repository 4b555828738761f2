/** Follows client/documents/folder.d.mts. */
import { refuse } from "../../common/strict.ts";
import { game } from "../core/globals.ts";
import { ClientDocument } from "./client-document.ts";

export class Folder extends ClientDocument {
  static override documentName = "Folder";
  declare name: string;
  declare type: string;
  declare sort: number;
  declare folder: Folder | null;

  /** Documents in the world; index entries in a pack. */
  get contents(): unknown[] {
    if (this.compendium) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const children = (this.compendium?.folders ?? game.folders).filter(
      ({ _source }) => _source.folder === this.id,
    );
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

refuse(Folder.prototype, "Folder", [
  "children",
  "documentCollection",
  "expanded",
  "ancestors",
  "depth",
  "exportToCompendium",
]);
