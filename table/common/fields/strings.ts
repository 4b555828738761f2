/** Follows the subclasses of StringField in common/data/fields.d.mts. */
import { runtime } from "../runtime.ts";
import { type Data, isPlainObject, isValidId, parseUuid } from "../utils/index.ts";
import { StringField } from "./primitives.ts";

const OPTIONAL = { nullable: true, blank: false, initial: null };
const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(text: string): void {
    JSON.parse(text);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}

export class FilePathField extends StringField {
  declare categories: string[];

  constructor(options: Data = {}) {
    super(options);
    if (this.categories.length === 0) throw new Error("A FilePathField needs at least one category.");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL, categories: [], base64: false, wildcard: false };
  }

  protected override _validateText(text: string): void {
    if (this.options.base64 && text.startsWith("data:")) return;
    if (this.categories.some((category) => EXTENSIONS[category]?.test(text))) return;
    throw new Error("does not have a valid file extension");
  }
}

/** Stands for foundry.utils.Color, which is a number and not a string. */
export class Color extends Number {
  get css(): string {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }

  override toString(): string {
    return this.css;
  }

  toJSON(): string {
    return this.css;
  }
}

export class ColorField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL };
  }

  protected override _validateText(text: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(text)) throw new Error("must be a hexadecimal color string");
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? new Color(Number.parseInt(value.slice(1), 16)) : value;
  }

  override toObject(value: unknown): unknown {
    return value instanceof Color ? value.css : value;
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL, required: true, readonly: true };
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "object" && !isPlainObject(value) ? (value as Data)._id : super._cast(value);
  }

  protected override _validateText(text: string): void {
    if (!isValidId(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL, required: true, type: undefined, embedded: undefined };
  }

  protected override _validateText(text: string): void {
    const parsed = parseUuid(text);
    if (!parsed || !isValidId(parsed.id)) throw new Error(`${text} is not a valid UUID`);
    if (this.type && parsed.type !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    const embedded = parsed.embedded.length > 0;
    if (embedded !== (this.embedded ?? embedded))
      throw new Error(`must ${embedded ? "not " : ""}be embedded`);
  }
}

export class ForeignDocumentField extends DocumentIdField {
  declare idOnly: boolean;
  readonly model: { documentName: string };

  constructor(model: { documentName: string }, options: Data = {}) {
    super(options);
    this.model = model;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, readonly: false, idOnly: false };
  }

  /** A function stands for a getter, so that the document is looked up each time. */
  override initialize(value: unknown): unknown {
    if (this.idOnly || typeof value !== "string") return value;
    return () => runtime.findDocument(this.model.documentName, value) ?? null;
  }

  override toObject(value: unknown): unknown {
    return typeof value === "object" && value !== null ? (value as Data)._id : value;
  }
}
