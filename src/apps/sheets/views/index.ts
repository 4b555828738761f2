// Views turn a document into what its template shows. They load with the first sheet that is opened.
import { templatePath } from "../../../constants.ts";
import { isActorOfType, isCreature } from "../../../data/guards.ts";
import { storedAt } from "../../../data/paths.ts";
import { t } from "../../../i18n.ts";
import { DIE_PARTIAL } from "../../common/die-face.ts";
import { loadPartial } from "../../common/partials.ts";
import type { SheetDocument } from "../../common/sheet-document.ts";
import { loadWindowStyles } from "../../common/window-styles.ts";
import type { Refusals } from "../editing/power-edits.ts";
import type { NextAttack } from "../play-actions.ts";
import { characterView } from "./character.ts";
import { creatureView } from "./creature.ts";
import { effectsView } from "./effects.ts";
import { itemDetails } from "./item.ts";
import { monsterView } from "./monster.ts";
import { powersTab } from "./powers-tab.ts";

const STYLES = [
  "sheet",
  "sheet-fields",
  "sheet-creature",
  "sheet-monster",
  "sheet-armor",
  "sheet-powers",
  "exploring",
];

/** Each is templates/sheets/parts/NAME.hbs, and is used as {{> "pennetra.NAME"}}. */
const PARTIALS =
  `abilities actions add-item attacks banner challenge class-notes classes conditions defenses delete-item design editor effects entry exploring field figure gear
  grants item-link limited notes power-form power-lines powers sections stat tabs`.split(/\s+/);

async function sharedView(document: SheetDocument): Promise<object> {
  await Promise.all([
    ...PARTIALS.map((name) => loadPartial(templatePath(`sheets/parts/${name}`), `pennetra.${name}`)),
    loadPartial(DIE_PARTIAL),
    ...STYLES.map(loadWindowStyles),
  ]);
  return { limited: document.limited, description: await richText(document, "description") };
}

export async function actorView(actor: Actor.Implementation, nextAttack: NextAttack): Promise<object> {
  const shared = await sharedView(actor);
  if (actor.limited || !isCreature(actor)) return shared;
  return {
    ...shared,
    ...creatureView(actor, nextAttack),
    ...(isActorOfType(actor, "character") ? characterView(actor) : monsterView(actor)),
    ...effectsView(actor),
    notes: await richText(actor, "notes"),
  };
}

export async function itemView(item: Item.Implementation, refusals: Refusals): Promise<object> {
  const shared = await sharedView(item);
  return item.limited
    ? shared
    : { ...shared, ...(await itemDetails(item)), ...powersTab(item, refusals), ...effectsView(item) };
}

async function richText(document: SheetDocument, key: "description" | "notes"): Promise<object> {
  const name = `system.${key}`;
  const value = String(storedAt(document, name));
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, {
    relativeTo: document,
    secrets: document.isOwner,
    rollData: document.getRollData(),
  });
  return { name, label: t(`Sheet.Field.${key}`), value, html };
}
