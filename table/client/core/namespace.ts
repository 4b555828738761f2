/** The globals that a system sees. Follows client/client.d.mts. */
import { CONST } from "../../common/constants.ts";
import { DataField } from "../../common/fields/index.ts";
import { grid } from "../../common/grid/index.ts";
import { commonApi } from "../../common/index.ts";
import { runtime } from "../../common/runtime.ts";
import { retire, strict } from "../../common/strict.ts";
import { isPlainObject } from "../../common/utils/index.ts";
import { ForcedDeletion, ForcedReplacement } from "../../common/utils/operators.ts";
import {
  applications,
  clipboard,
  fieldToFormGroup,
  fieldToInput,
  Handlebars,
  tooltip,
  cleanHTML,
} from "../applications/index.ts";
import { canvas, Token } from "../board/index.ts";
import { dice, Roll } from "../dice/index.ts";
import { CompendiumCollection } from "../documents/compendium.ts";
import * as documents from "../documents/index.ts";
import * as collections from "../documents/world-collections.ts";
import { playDocuments } from "../play/index.ts";
import { CONFIG, configOf, game, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { fromUuid, fromUuidSync } from "./uuid.ts";

const MOVED_GLOBALS = {
  "foundry.utils":
    "mergeObject getProperty setProperty hasProperty deepClone duplicate randomID expandObject flattenObject isEmpty debounce saveDataToFile",
  "foundry.applications.handlebars": "renderTemplate loadTemplates getTemplate",
  "foundry.applications.ux": "TextEditor DragDrop ContextMenu FormDataExtended",
  "foundry.applications.apps": "FilePicker DocumentSheetConfig",
  "foundry.documents.collections": "Actors Items CompendiumCollection",
  "foundry.canvas.placeables": "Token",
  "foundry.dice.terms": "Die DiceTerm NumericTerm OperatorTerm PoolTerm",
};

function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

function strictTree(name: string, namespace: object): object {
  const members = Object.entries(namespace).map(([key, value]) => [
    key,
    isPlainObject(value) ? strict(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(members) as object);
}

function addFieldInputs(): void {
  Object.assign(DataField.prototype, {
    toInput(this: never, config: never) {
      return fieldToInput(this, config);
    },
    toFormGroup(this: never, groupConfig: never, inputConfig: never) {
      return fieldToFormGroup(this, groupConfig, inputConfig);
    },
  });
}

function retireOldGlobals(): void {
  for (const [home, names] of Object.entries(MOVED_GLOBALS)) {
    retire(globalThis, "", Object.fromEntries(names.split(" ").map((name) => [name, `${home}.${name}`])));
  }
  const oldApplications = ["Application", "FormApplication", "Dialog", "ActorSheet", "ItemSheet"];
  retire(globalThis, "", Object.fromEntries(oldApplications.map((name) => [name, "ApplicationV2"])));
  retire(game, "game", { template: "the data models" });
  if (runtime.generation >= 14)
    retire(CONST, "CONST", {
      ACTIVE_EFFECT_MODES: "a change's string type",
      DICE_ROLL_MODES: "CONFIG.ChatMessage.modes",
    });
}

export function installGlobals(): void {
  const common = commonApi(runtime.generation);
  const getDocumentClass = (name: string): unknown => configOf(name).documentClass;
  const classes = { ...documents, ...playDocuments };
  const lookups = { fromUuid, fromUuidSync, getDocumentClass };
  const foundry = strict("foundry", {
    ...common,
    applications: strictTree("foundry.applications", applications),
    dice,
    grid,
    utils: Object.assign(common.utils, lookups, {
      cleanHTML,
      saveDataToFile,
      readTextFromFile: (file: File) => file.text(),
    }),
    helpers: strict("foundry.helpers", { Hooks }),
    canvas: strict("foundry.canvas", { placeables: strict("foundry.canvas.placeables", { Token }) }),
    documents: strict("foundry.documents", {
      ...classes,
      collections: strict("foundry.documents.collections", { ...collections, CompendiumCollection }),
    }),
  });
  Object.assign(globalThis, classes, lookups, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Handlebars,
  });
  Object.assign(Math, {
    clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max),
  });
  if (runtime.generation >= 14) {
    const _loc = game.i18n.localize.bind(game.i18n);
    Object.assign(globalThis, { _loc, _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  }
  Object.assign(game, { clipboard, tooltip });
  addFieldInputs();
  retireOldGlobals();
}
