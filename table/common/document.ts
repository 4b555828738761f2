/** The part of a document that needs no browser. Follows common/abstract/document.d.mts. */
import { DataModel, type ModelContext } from "./data-model.ts";
import { migrateEffect } from "./documents/effect-schema.ts";
import { CORE_TYPES, EMBEDDED } from "./documents/names.ts";
import { SCHEMAS } from "./documents/schemas.ts";
import type { Schema } from "./fields/schema.ts";
import { runtime } from "./runtime.ts";
import { unmodelled } from "./strict.ts";
import { applyChanges, asDataList, type Data, deepClone, randomID } from "./utils/index.ts";

export class Document extends DataModel {
  static documentName = "";
  declare readonly _id: string | null;
  declare readonly pack: string | null;

  static override defineSchema(): Schema {
    return SCHEMAS[this.documentName]?.() ?? unmodelled(`${this.documentName} documents`);
  }

  static get TYPES(): string[] {
    return [
      ...new Set(["base", ...(CORE_TYPES[this.documentName] ?? []), ...runtime.typesOf(this.documentName)]),
    ];
  }

  static override migrateData(source: Data): Data {
    if (this.documentName === "ActiveEffect") migrateEffect(source);
    return super.migrateData(source);
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  protected override _configure(context: ModelContext): void {
    const inherited = context.parent instanceof Document ? context.parent.pack : null;
    Object.defineProperty(this, "pack", { value: context.pack ?? inherited });
  }

  override _migrateChanges(changes: Data): Data {
    // The system model's migration is found by type, which an update seldom names.
    const borrowsType = "system" in changes && !("type" in changes);
    if (borrowsType) changes.type = this._source.type;
    super._migrateChanges(changes);
    if (borrowsType) delete changes.type;
    for (const field of Object.values(EMBEDDED[this.documentName] ?? {})) {
      if (field in changes)
        changes[field] = mergeById(asDataList(this._source[field]), asDataList(changes[field]));
    }
    return changes;
  }
}

/** Unlike other arrays, an embedded collection in an update is merged into what is there. */
function mergeById(existing: Data[], changes: Data[]): Data[] {
  const merged = new Map(deepClone(existing).map((entry) => [entry._id, entry]));
  for (const change of changes) {
    const _id = change._id ?? randomID();
    merged.set(_id, applyChanges(merged.get(_id) ?? {}, { ...change, _id }));
  }
  return [...merged.values()];
}
