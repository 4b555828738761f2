/** Follows DataField in common/data/fields.d.mts. */
import type { DataModel } from "../data-model.ts";
import { runtime } from "../runtime.ts";
import { type Data, deepClone } from "../utils/index.ts";

export interface CleanOptions {
  /** Cleaning an update: keys that are missing stay missing. */
  partial?: boolean;
  /** The data that holds this field's value. */
  source?: Data;
}

export interface ValidationFailure {
  message: string;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  name = "";
  parent: DataField | undefined;
  readonly options: Data;

  constructor(options: Data = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Object.assign(this, { [key]: key in options ? options[key] : fallback });
    }
  }

  static get _defaults(): Data {
    const text = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, initial: undefined, readonly: false, gmOnly: false, ...text };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  /** The value of a required field that has no `initial`. */
  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  validate(value: unknown, given?: CleanOptions): ValidationFailure | undefined {
    const options = given ?? {};
    try {
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null || value === undefined) return undefined;
      this._validateType(value, options);
      const custom = this.options.validate;
      if (typeof custom === "function" && custom(value, options) === false)
        throw new Error(this.validationError);
      return undefined;
    } catch (error) {
      // Version 14 throws when it is strict, and doesn't say whether it is by default.
      if (!given && runtime.generation >= 14) throw error;
      return { message: error instanceof Error ? error.message : String(error) };
    }
  }

  /** Throws when the value is not one of this field's. */
  protected _validateType(_value: unknown, _options: CleanOptions): void {}

  /** Lets models below this field migrate their part of `source`. */
  migrateSource(_source: Data, _value: unknown): void {}

  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : undefined;
  }
}

/** Throws one error that names each failing member. */
export function assertValid(
  results: [name: string | number, failure: ValidationFailure | undefined][],
): void {
  const problems = results.flatMap(([name, failure]) => (failure ? [`${name}: ${failure.message}`] : []));
  if (problems.length > 0) throw new Error(problems.join("; "));
}

export function assertChoice(choices: unknown, value: string | number): void {
  const list: unknown = typeof choices === "function" ? choices() : choices;
  if (!list) return;
  const known = Array.isArray(list) ? list.includes(value) : Object.hasOwn(list, value);
  if (!known) throw new Error(`${value} is not a valid choice`);
}
