/** Follows common/documents/token.d.mts, and PrototypeToken and LightData in common/data/data.d.mts. */
import { CONST } from "../constants.ts";
import { DataModel } from "../data-model.ts";
import * as fields from "../fields/index.ts";
import type { Schema } from "../fields/schema.ts";
import { flag, group, identity, image, integer, link, number, optionalText, text } from "./shared-fields.ts";

function light(): fields.SchemaField {
  return group({
    bright: number(0, { min: 0 }),
    dim: number(0, { min: 0 }),
    angle: number(360),
    alpha: number(0.5, { min: 0, max: 1 }),
    color: new fields.ColorField(),
    luminosity: number(0.5),
    attenuation: number(0.5),
    animation: group({ type: optionalText(), speed: integer(5), intensity: integer(5), reverse: flag() }),
  });
}

function appearance(): Schema {
  const display = (): fields.NumberField => integer(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) });
  const bar = (attribute: () => string | null): fields.SchemaField =>
    group({ attribute: text({ nullable: true, blank: false, initial: attribute }) });
  return {
    name: text(),
    displayName: display(),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: group({
      src: image(CONST.DEFAULT_TOKEN, ["IMAGE", "VIDEO"]),
      scaleX: number(1),
      scaleY: number(1),
      tint: new fields.ColorField({ nullable: false, initial: "#ffffff" }),
    }),
    lockRotation: flag(),
    rotation: number(0),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: integer(-1, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    displayBars: display(),
    bar1: bar(() => tokenDefaults.primaryAttribute),
    bar2: bar(() => null),
    light: light(),
    sight: group({
      enabled: flag(),
      range: number(0, { nullable: true }),
      visionMode: text({ initial: "basic" }),
    }),
  };
}

/** Set from the system's manifest. */
export const tokenDefaults: { primaryAttribute: string | null } = { primaryAttribute: null };

export class PrototypeToken extends DataModel {
  static override defineSchema(): Schema {
    const naming = { appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
    return { ...appearance(), ...naming, flags: new fields.ObjectField() };
  }
}

export function tokenSchema(): Schema {
  return {
    ...identity(),
    ...appearance(),
    actorId: link("Actor", { idOnly: true }),
    delta: new fields.ObjectField(),
    x: integer(0),
    y: integer(0),
    elevation: number(0),
    sort: integer(0),
    hidden: flag(),
    locked: flag(),
  };
}
