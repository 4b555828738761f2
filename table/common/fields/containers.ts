/** Follows ArrayField, SetField, ObjectField and TypedObjectField in common/data/fields.d.mts. */
import type { DataModel } from "../data-model.ts";
import { asData, type Data, deepClone, isPlainObject } from "../utils/index.ts";
import { assertValid, type CleanOptions, DataField } from "./data-field.ts";

function adopt(parent: DataField, element: DataField): DataField {
  if (!(element instanceof DataField)) throw new Error("The element of a container must be a DataField.");
  if (element.parent) throw new Error("The element field already belongs to another field.");
  return Object.assign(element, { name: "element", parent });
}

function mapValues(value: unknown, transform: (entry: unknown) => unknown): unknown {
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, transform(entry)]));
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** A form sends `list.0.x` as an object with numbered keys. It replaces the whole array. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlainObject(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d{1,6}$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    return (value as unknown[]).map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  protected override _validateType(value: unknown): void {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
    assertValid(value.map((entry, index) => [index, this.element.validate(entry)]));
  }

  override migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const entry of value) this.element.migrateSource(source, entry);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? Array.from(value as Iterable<unknown>, (entry) => this.element.toObject(entry)) : value;
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    if (name === undefined) return this;
    return this.element._getField(name === "element" || /^\d+$/.test(name) ? rest : [name, ...rest]);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): Data {
    const model = value as Partial<DataModel>;
    return typeof model.toObject === "function" ? model.toObject() : asData(value);
  }

  protected override _validateType(value: unknown, _options: CleanOptions): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element);
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    const data = value as Data;
    const { validateKey } = this.options;
    for (const key of Object.keys(data)) {
      if (typeof validateKey === "function" && validateKey(key) === false) delete data[key];
      else data[key] = this.element.clean(data[key], options);
    }
    return data;
  }

  protected override _validateType(value: unknown, options: CleanOptions): void {
    super._validateType(value, options);
    assertValid(
      Object.entries(asData(value)).map(([key, entry]) => [key, this.element.validate(entry, options)]),
    );
  }

  override migrateSource(source: Data, value: unknown): void {
    for (const entry of Object.values(asData(value))) this.element.migrateSource(source, entry);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(rest);
  }
}
