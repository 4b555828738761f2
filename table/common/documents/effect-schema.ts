/** Both shapes of an effect. Follows common/documents/active-effect.d.mts and common/data/active-effect.d.mts. */
import * as fields from "../fields/index.ts";
import type { Schema } from "../fields/schema.ts";
import { runtime } from "../runtime.ts";
import { TypeDataModel } from "../type-data-model.ts";
import { asData, asDataList, type Data } from "../utils/index.ts";
import {
  flag,
  group,
  image,
  integer,
  link,
  name,
  number,
  optionalText,
  text,
  tracked,
  typed,
} from "./shared-fields.ts";

/** Version 14's change types, at the index of version 13's numeric mode. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = group({
      key: text(),
      type: text({ blank: false, initial: "add" }),
      value: new fields.DataField({ nullable: true }),
      phase: text({ blank: false, initial: "initial" }),
      priority: new fields.NumberField(),
    });
    return { changes: new fields.ArrayField(change) };
  }
}

function shape13(): Schema {
  const change = group({ key: text(), value: text(), mode: integer(2), priority: new fields.NumberField() });
  const counts = ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"];
  return {
    changes: new fields.ArrayField(change),
    duration: group({
      combat: link("Combat"),
      ...Object.fromEntries(counts.map((key) => [key, number(null)])),
    }),
    origin: optionalText(),
  };
}

function shape14(): Schema {
  const start = { time: number(0), round: number(null), turn: number(null), combat: link("Combat") };
  return {
    start: group(start, { nullable: true, initial: null }),
    duration: group({
      value: number(null),
      units: text({ initial: "seconds" }),
      expiry: optionalText(),
      expired: flag(),
    }),
    origin: new fields.DocumentUUIDField(),
    showIcon: integer(1, { choices: [0, 1, 2] }),
  };
}

export function effectSchema(): Schema {
  return {
    ...tracked(),
    ...typed("ActiveEffect", "base"),
    name: name(),
    img: image(),
    disabled: flag(),
    description: new fields.HTMLField(),
    tint: new fields.ColorField({ nullable: false, initial: "#ffffff" }),
    transfer: flag(true),
    statuses: new fields.SetField(name()),
    sort: integer(0),
    ...(runtime.generation >= 14 ? shape14() : shape13()),
  };
}

/** Version 14 accepts an effect in version 13's shape. */
export function migrateEffect(source: Data): void {
  if (runtime.generation < 14) return;
  if (Array.isArray(source.changes)) {
    const changes = asDataList(source.changes).map(({ mode, ...change }) => ({
      type: CHANGE_TYPES[Number(mode ?? 2)],
      ...change,
    }));
    source.system = { ...asData(source.system), changes };
    delete source.changes;
  }
  const duration = asData(source.duration);
  const units = ["seconds", "turns", "rounds"].find((unit) => typeof duration[unit] === "number");
  if (units) source.duration = { value: duration[units], units };
}
