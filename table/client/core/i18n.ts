/** Follows client/helpers/localization.d.mts. Unlike in Foundry, a missing key or value is a fault. */
import type { DataModel } from "../../common/data-model.ts";
import { type DataField, SchemaField } from "../../common/fields/index.ts";
import { runtime } from "../../common/runtime.ts";
import { fault } from "../../common/strict.ts";
import { type Data, expandObject, getProperty, mergeObject } from "../../common/utils/index.ts";
import type { Manifest } from "../../common/wire.ts";

/** Foundry passes plain labels through `localize` too, so only text shaped like a key can be missing. */
const KEY = /^[A-Z]{3,}[A-Za-z]*\.\S+$/;

export class Localization {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};

  async load(manifest: Manifest, lang: string): Promise<void> {
    const read = async (code: string): Promise<Data> => {
      const files = (manifest.languages ?? []).filter((language) => language.lang === code);
      const all: Data = {};
      for (const { path } of files) {
        const response = await fetch(`/systems/${manifest.id}/${path}`);
        mergeObject(all, expandObject((await response.json()) as Data));
      }
      return all;
    };
    this.lang = lang;
    [this.translations, this._fallback] = await Promise.all([read(lang), lang === "en" ? {} : read("en")]);
  }

  #find(key: string, fallback = true): string | undefined {
    const found =
      getProperty(this.translations, key) ?? (fallback ? getProperty(this._fallback, key) : undefined);
    return typeof found === "string" ? found : undefined;
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  localize(key: string, data?: Data): string {
    if (data && runtime.generation >= 14) return this.format(key, data);
    if (data) fault(`localize("${key}", data) ignores its data in version 13. Use format.`);
    const text = this.#find(key);
    if (typeof key !== "string" || (text === undefined && KEY.test(key)))
      fault(`Missing translation: ${key}`);
    return text ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/\{([^}]+)\}/g, (_, name: string) => {
      if (data[name] === undefined) fault(`The translation ${key} was given no value for {${name}}.`);
      return String(data[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects<T extends object>(objects: T[], key: string): T[] {
    return objects.sort((a, b) =>
      String(getProperty(a, key)).localeCompare(String(getProperty(b, key)), this.lang),
    );
  }

  /** Gives each field the label and hint found at `PREFIX.FIELDS.path`. Later prefixes win. */
  localizeModel(model: typeof DataModel, prefixes = model.LOCALIZATION_PREFIXES): void {
    const visit = (field: DataField, path: string): void => {
      for (const prefix of prefixes) {
        field.label = this.#find(`${prefix}.FIELDS${path}.label`) ?? field.label;
        field.hint = this.#find(`${prefix}.FIELDS${path}.hint`) ?? field.hint;
      }
      if (field instanceof SchemaField) for (const child of field) visit(child, `${path}.${child.name}`);
      if ("element" in field) visit(field.element as DataField, `${path}.element`);
    };
    visit(model.schema, "");
  }
}
