/** Follows common/abstract/type-data.d.mts. */
import { DataModel } from "./data-model.ts";
import type { SchemaField } from "./fields/schema.ts";
import type { Data } from "./utils/index.ts";

export class TypeDataModel extends DataModel {
  /** Named so that each field's `fieldPath` is the name of its form input. */
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
