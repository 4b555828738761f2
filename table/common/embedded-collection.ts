/** Follows common/abstract/embedded-collection.d.mts. */
import type { DataModel } from "./data-model.ts";
import type { EmbeddedCollectionField } from "./fields/documents.ts";
import { fault } from "./strict.ts";
import { asDataList, Collection, type Data } from "./utils/index.ts";

export class EmbeddedCollection<T extends DataModel = DataModel> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  readonly #field: EmbeddedCollectionField;
  readonly #parent: DataModel;

  constructor(field: EmbeddedCollectionField, parent: DataModel) {
    super();
    this.#field = field;
    this.#parent = parent;
  }

  get documentName(): string {
    return this.#field.documentName;
  }

  get _source(): Data[] {
    return asDataList(this.#parent._source[this.#field.name]);
  }

  get documentsByType(): Record<string, T[]> {
    return Object.groupBy(this, (document) => String(document._source.type)) as Record<string, T[]>;
  }

  /** Brings the documents in line with the parent's source. Those that remain keep their identity. */
  initialize(): void {
    const previous = new Map(this.entries());
    this.clear();
    this.invalidDocumentIds.clear();
    for (const source of this._source) {
      const id = String(source._id);
      try {
        const existing = previous.get(id);
        existing?._adoptSource(source);
        this.set(id, existing ?? this.#create(source));
      } catch (error) {
        this.invalidDocumentIds.add(id);
        fault(error);
      }
    }
  }

  #create(source: Data): T {
    const { model } = this.#field;
    model.assertValid(source);
    return new model(source, { parent: this.#parent, cleaned: true }) as T;
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}
