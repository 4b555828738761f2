/** The `foundry.applications` namespace. Follows client/applications/_module.d.mts. */
import { runtime } from "../../common/runtime.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import { DocumentSheetConfig } from "./apps/document-sheet-config.ts";
import { detached } from "./detached.ts";
import * as fields from "./fields.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars/templates.ts";
import { ActiveEffectConfig } from "./sheets/active-effect-config.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data-extended.ts";
import { TextEditor } from "./ux/text-editor.ts";

export { default as Handlebars } from "handlebars";
export { sheetClassFor } from "./apps/document-sheet-config.ts";
export { fieldToFormGroup, fieldToInput } from "./fields.ts";
export { clipboard } from "./ui/clipboard.ts";
export { notifications } from "./ui/notifications.ts";
export { tooltip } from "./ui/tooltip.ts";
export { cleanHTML } from "./ux/clean-html.ts";

export const applications = {
  instances,
  ...(runtime.generation >= 14 && { detached }),
  api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
  apps: { DocumentSheetConfig },
  sheets: { ActiveEffectConfig, ActorSheetV2, ItemSheetV2 },
  ux: { DragDrop, FormDataExtended, TextEditor },
  handlebars: { getTemplate, loadTemplates, renderTemplate },
  fields: {
    createCheckboxInput: fields.createCheckboxInput,
    createFormGroup: fields.createFormGroup,
    createNumberInput: fields.createNumberInput,
    createSelectInput: fields.createSelectInput,
    createTextareaInput: fields.createTextareaInput,
    createTextInput: fields.createTextInput,
  },
};
