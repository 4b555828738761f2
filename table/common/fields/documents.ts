/** Follows TypeDataField and EmbeddedCollectionField in common/data/fields.d.mts. */
import type { DataModel } from "../data-model.ts";
import { EmbeddedCollection } from "../embedded-collection.ts";
import { runtime } from "../runtime.ts";
import { asDataList, type Data, deepClone, isPlainObject, randomID } from "../utils/index.ts";
import { ObjectField } from "./containers.ts";
import { type CleanOptions, DataField } from "./data-field.ts";

/** A document's `system`: cleaned and validated by the model registered for its type. */
export class TypeDataField extends ObjectField {
  readonly documentName: string;

  constructor(document: { documentName: string }, options: Data = {}) {
    super(options);
    this.documentName = document.documentName;
  }

  getModelForType(type: unknown): typeof DataModel | undefined {
    return typeof type === "string" ? runtime.modelFor(this.documentName, type) : undefined;
  }

  override clean(value: unknown, options: CleanOptions = {}): unknown {
    const data = this._cast(value ?? {});
    return this.getModelForType(options.source?.type)?.cleanData(data, options) ?? data;
  }

  protected override _validateType(value: unknown, options: CleanOptions): void {
    super._validateType(value, options);
    const model = this.getModelForType(options.source?.type);
    const failure = model?.schema.validate(value, options);
    if (failure) throw new Error(failure.message);
    if (!options.partial) model?.validateJoint(value as Data);
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) this.getModelForType(source.type)?.migrateDataSafe(value);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.getModelForType(parent._source.type);
    return model ? new model(value as Data, { parent, cleaned: true }) : deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? deepClone(value) : (value as DataModel).toObject(false);
  }
}

export class EmbeddedCollectionField extends DataField {
  readonly documentName: string;

  constructor(document: { documentName: string }, options: Data = {}) {
    super(options);
    this.documentName = document.documentName;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, readonly: true };
  }

  get model(): typeof DataModel {
    return runtime.classFor(this.documentName);
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  protected override _cleanType(value: unknown): unknown {
    return Array.from(value as Iterable<unknown>, (entry) => {
      const data = this.model.cleanData(entry as Data);
      data._id ??= randomID();
      return data;
    });
  }

  override migrateSource(_source: Data, value: unknown): void {
    for (const entry of asDataList(value)) if (isPlainObject(entry)) this.model.migrateDataSafe(entry);
  }

  override initialize(_value: unknown, parent: DataModel): unknown {
    const existing = (parent as unknown as Data)[this.name];
    const collection =
      existing instanceof EmbeddedCollection ? existing : new EmbeddedCollection(this, parent);
    collection.initialize();
    return collection;
  }

  override toObject(value: unknown): unknown {
    return (value as EmbeddedCollection).toObject(false);
  }
}
