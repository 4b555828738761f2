/** Follows client/documents/journal-entry.d.mts and journal-entry-page.d.mts. */
import type { EmbeddedCollection } from "../../common/embedded-collection.ts";
import { refuse } from "../../common/strict.ts";
import { game } from "../core/globals.ts";
import { ClientDocument } from "./client-document.ts";
import type { Folder } from "./folder.ts";

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";
  declare name: string;
  declare sort: number;
  declare folder: Folder | null;
  declare pages: EmbeddedCollection<JournalEntryPage>;

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";
  declare readonly parent: JournalEntry | null;
  declare name: string;
  declare type: string;
  declare sort: number;
  declare src: string | null;
  declare title: { show: boolean; level: number };
  declare image: { caption?: string };
  declare text: { content?: string; markdown?: string; format: number };
}

refuse(JournalEntry.prototype, "JournalEntry", ["show", "categories", "panToNote"]);
refuse(JournalEntryPage.prototype, "JournalEntryPage", ["toc"]);
