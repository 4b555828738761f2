/** Follows common/abstract/data.d.mts. */
import { changesBetween, normalizeChanges, presentChanges } from "./changes.ts";
import type { CleanOptions } from "./fields/data-field.ts";
import { assignField, type Schema, SchemaField } from "./fields/schema.ts";
import { runtime } from "./runtime.ts";
import { fault } from "./strict.ts";
import { applyChanges, type Data, deepClone, expandObject, isPlainObject } from "./utils/index.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The table's own: the data is already clean, and is shared with the parent's source. */
  cleaned?: boolean;
}

export class DataModelValidationError extends Error {}

const schemas = { 13: new WeakMap<object, SchemaField>(), 14: new WeakMap<object, SchemaField>() };

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    const source = context.cleaned ? data : this._initializeSource(data, context);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    if (!context.cleaned) new.target.assertValid(source);
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const known = schemas[runtime.generation];
    const schema = known.get(this) ?? new SchemaField(this.defineSchema());
    known.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      if (this.migrateData(source) !== source)
        fault(`${this.name}.migrateData must return the data it was given.`);
    } catch (error) {
      fault(error);
    }
    return source;
  }

  static validateJoint(_data: Data): void {}

  static assertValid(source: Data): void {
    const failure = this.schema.validate(source);
    if (failure) throw new DataModelValidationError(`${this.name} validation errors: ${failure.message}`);
    this.validateJoint(source);
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, context);
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initializeSource(data: Data | DataModel, _context: ModelContext): Data {
    const model = this.constructor as typeof DataModel;
    return model.cleanData(
      model.migrateDataSafe(data instanceof DataModel ? data.toObject() : deepClone(data)),
    );
  }

  protected _initialize(): void {
    for (const field of this.schema)
      assignField(this, field, field.initialize(this._source[field.name], this));
  }

  /** The table's own: takes clean data as the new source. */
  _adoptSource(source: Data): void {
    this._source = source;
    this._initialize();
  }

  /** The table's own: the source as it would be after a normalized update. Throws if that is invalid. */
  _sourceAfter(changes: Data): Data {
    const model = this.constructor as typeof DataModel;
    const source = model.cleanData(applyChanges(deepClone(this._source), changes));
    model.assertValid(source);
    return source;
  }

  /** The table's own: runs `migrateData` over a partial update, as Foundry does. */
  _migrateChanges(changes: Data): Data {
    return (this.constructor as typeof DataModel).migrateDataSafe(changes);
  }

  reset(): void {
    this._initialize();
  }

  validate(options: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      this._sourceAfter(normalizeChanges(options.changes ?? {}));
      return true;
    } catch (error) {
      if (options.strict === false) return false;
      throw error;
    }
  }

  updateSource(changes: Data = {}, options: { dryRun?: boolean } = {}): Data {
    const source = this._sourceAfter(this._migrateChanges(normalizeChanges(changes)));
    const difference = changesBetween(this._source, source);
    if (!options.dryRun) {
      // In place, because the parent's source holds this same object.
      applyChanges(this._source, difference);
      this._initialize();
    }
    return presentChanges(difference);
  }

  clone(data: Data = {}, context: ModelContext = {}): DataModel {
    const model = this.constructor as typeof DataModel;
    return new model(applyChanges(this.toObject(), expandObject(data)), { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    const data = source ? deepClone(this._source) : this.schema.toObject(this);
    return isPlainObject(data) ? data : {};
  }

  toJSON(): Data {
    return this.toObject();
  }
}
