/** Follows SchemaField and EmbeddedDataField in common/data/fields.d.mts. */
import type { DataModel } from "../data-model.ts";
import { asData, type Data, isPlainObject } from "../utils/index.ts";
import { assertValid, type CleanOptions, DataField } from "./data-field.ts";

export type Schema = Record<string, DataField>;

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options: Data = {}) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
      if (field.parent) throw new Error(`The "${name}" field already belongs to another schema.`);
      Object.assign(field, { name, parent: this });
    }
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values()[Symbol.iterator]();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  protected override _emptyValue(): unknown {
    return this._cleanType({}, {});
  }

  protected override _cast(value: unknown): Data {
    const model = value as Partial<DataModel>;
    return typeof model.toObject === "function" ? model.toObject() : asData(value);
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = value as Data;
    for (const [name, field] of this.entries()) {
      if (options.partial && !(name in data)) continue;
      data[name] = field.clean(data[name], { ...options, source: data });
      if (data[name] === undefined) delete data[name];
    }
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    return data;
  }

  protected override _validateType(value: unknown, options: CleanOptions): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
    const present = this.entries().filter(([name]) => !options.partial || name in value);
    assertValid(
      present.map(([name, field]) => [name, field.validate(value[name], { ...options, source: value })]),
    );
  }

  override migrateSource(_source: Data, value: unknown): void {
    if (!isPlainObject(value)) return;
    for (const [name, field] of this.entries()) if (name in value) field.migrateSource(value, value[name]);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlainObject(value)) return value;
    const data: Data = {};
    for (const [name, field] of this.entries())
      assignField(data, field, field.initialize(value[name], model));
    return data;
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      this.entries().map(([name, field]) => [name, field.toObject((value as Data)[name])]),
    );
  }
}

export function assignField(target: object, field: DataField, value: unknown): void {
  const access =
    typeof value === "function" ? { get: value as () => unknown } : { value, writable: !field.readonly };
  Object.defineProperty(target, field.name, { ...access, enumerable: true, configurable: true });
}

export class EmbeddedDataField extends SchemaField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override migrateSource(_source: Data, value: unknown): void {
    if (isPlainObject(value)) this.model.migrateData(value);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isPlainObject(value) ? new this.model(value, { parent: model, cleaned: true }) : value;
  }
}
