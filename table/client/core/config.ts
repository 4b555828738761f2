/** Fills CONFIG. Follows client/config.d.mts. */
import { runtime } from "../../common/runtime.ts";
import { deprecated, retire, strict } from "../../common/strict.ts";
import type { Data } from "../../common/utils/index.ts";
import type { Manifest } from "../../common/wire.ts";
import { diceConfig } from "../dice/index.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { CONFIG, type StatusEffect } from "./globals.ts";

const MESSAGE_MODES = {
  public: { label: "Public", icon: "fa-solid fa-globe" },
  gm: { label: "Private to GMs", icon: "fa-solid fa-user-secret" },
  blind: { label: "Blind to GMs", icon: "fa-solid fa-eye-slash" },
  self: { label: "Only to self", icon: "fa-solid fa-user" },
  ic: { label: "In character", icon: "fa-solid fa-hat-wizard" },
};

/** Version 14's list can also be read by id, and is corrupted by `splice`. */
function keyedById(effects: StatusEffect[]): StatusEffect[] {
  return new Proxy([...effects], {
    get(list, key, receiver): unknown {
      if (key === "splice") deprecated("CONFIG.statusEffects.splice", "a new array");
      return Reflect.get(list, key, receiver) ?? list.find(({ id }) => id === key);
    },
  });
}

function defineStatusEffects(): void {
  const shape = runtime.generation >= 14 ? keyedById : (effects: StatusEffect[]): StatusEffect[] => effects;
  let effects = shape([
    { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
    { id: "unconscious", name: "Unconscious", img: "icons/svg/unconscious.svg" },
    { id: "prone", name: "Prone", img: "icons/svg/falling.svg" },
    { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
    { id: "invisible", name: "Invisible", img: "icons/svg/aura.svg" },
    { id: "fly", name: "Flying", img: "icons/svg/upgrade.svg" },
    { id: "hover", name: "Hovering", img: "icons/svg/target.svg" },
    { id: "burrow", name: "Burrowing", img: "icons/svg/downgrade.svg" },
    { id: "deaf", name: "Deaf", img: "icons/svg/deaf.svg" },
  ]);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => effects,
    set: (list: StatusEffect[]) => {
      effects = shape(list);
    },
  });
}

export function fillConfig(manifest: Manifest, classes: Record<string, typeof ClientDocument>): void {
  const newer = runtime.generation >= 14;
  const extras: Record<string, Data> = {
    Actor: { trackableAttributes: {} },
    ActiveEffect: newer ? {} : { legacyTransferral: true },
    ChatMessage: newer ? { modes: MESSAGE_MODES } : {},
    Combat: { initiative: { formula: null, decimals: 2 } },
  };
  for (const [name, documentClass] of Object.entries(classes)) {
    const types = Object.keys(manifest.documentTypes?.[name] ?? {});
    const typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`]));
    const config = {
      documentClass,
      typeLabels,
      dataModels: {},
      typeIcons: {},
      compendiumIndexFields: [],
    };
    Object.assign(CONFIG, {
      [name]: strict(`CONFIG.${name}`, { ...config, ...extras[name] }, { absent: ["modes"] }),
    });
  }
  if (newer)
    retire(CONFIG.ActiveEffect, "CONFIG.ActiveEffect", { legacyTransferral: "nothing: it is always off" });
  Object.assign(CONFIG, {
    Dice: diceConfig,
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    TextEditor: { enrichers: [] },
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    time: { roundTime: 0, turnTime: 0 },
  });
  defineStatusEffects();
}
