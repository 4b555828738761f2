/** Follows client/documents/abstract/document-collection.d.mts. */
import { fault } from "../../common/strict.ts";
import { Collection, type Data } from "../../common/utils/index.ts";
import { configOf, type Renderable } from "../core/globals.ts";
import type { ClientDocument } from "./client-document.ts";

export abstract class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly apps: Renderable[] = [];
  readonly invalidDocumentIds = new Set<string>();

  abstract get documentName(): string;

  protected get packId(): string | null {
    return null;
  }

  get documentClass(): typeof ClientDocument {
    return configOf(this.documentName).documentClass;
  }

  /** The table's own: adds a stored document. As in Foundry, an invalid one is left out. */
  load(source: Data): void {
    try {
      this.set(String(source._id), new this.documentClass(source, { pack: this.packId }) as T);
    } catch (error) {
      this.invalidDocumentIds.add(String(source._id));
      fault(error);
    }
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render(force, { ...options });
  }
}
