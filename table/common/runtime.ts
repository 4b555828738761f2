import type { DataModel } from "./data-model.ts";

export type Generation = 13 | 14;

/** What shared code needs from its host. The browser answers from `game` and `CONFIG`. */
export interface Runtime {
  generation: Generation;
  modelFor(documentName: string, type: string): typeof DataModel | undefined;
  /** The subtypes that the system's manifest declares. */
  typesOf(documentName: string): string[];
  classFor(documentName: string): typeof DataModel;
  findDocument(documentName: string, id: string): unknown;
}

export const runtime: Runtime = {
  generation: 13,
  modelFor: () => undefined,
  typesOf: () => [],
  classFor(documentName) {
    throw new Error(`No class is configured for ${documentName} documents.`);
  },
  findDocument: () => null,
};
