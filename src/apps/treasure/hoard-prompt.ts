import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { byName, t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { selectedFigures } from "../../play/card/figures.ts";
import { rollHoard } from "../../play/treasure/hoard.ts";
import { isLootable, search } from "../../play/treasure/remains.ts";
import { Dialog } from "../common/dialog.ts";
import { textIn } from "../common/input.ts";
import { loadWindowStyles } from "../common/window-styles.ts";

let lastTable = "";

async function tableGroups(): Promise<object[]> {
  const packed = (await game.packs.get(`${SYSTEM_ID}.hoards`)?.getIndex())?.contents ?? [];
  const groups = [
    // The tables that the hoards draw on are in a folder.
    { label: t("Hoard.byDepth"), tables: packed.filter(({ folder }) => !folder) },
    { label: t("Party.worldTables"), tables: game.tables.contents },
  ];
  return groups
    .filter(({ tables }) => tables.length > 0)
    .map(({ label, tables }) => ({
      label,
      options: tables.map(({ uuid, name = "" }) => ({ uuid, name, chosen: uuid === lastTable })).sort(byName),
    }));
}

async function roll(form: FormData): Promise<void> {
  lastTable = textIn(form, "table");
  const table: unknown = lastTable ? await fromUuid(lastTable).catch(() => null) : null;
  const gold = Number(textIn(form, "gold"));
  if (table instanceof RollTable.implementation) await rollHoard(table, gold);
  else if (!lastTable && gold > 0) await rollHoard(null, gold);
  else warn("Hoard.nothingChosen");
}

async function searchSelected(): Promise<void> {
  const figures = selectedFigures().filter(isLootable);
  if (figures.length > 0) await search(figures);
  else warn("Hoard.nobodyToSearch");
}

/** Asks a GM what the party has found. */
export async function promptForHoard(): Promise<void> {
  const [groups] = await Promise.all([tableGroups(), loadWindowStyles("treasure")]);
  const filledIn = (_event: Event, { form }: HTMLButtonElement): FormData => new FormData(form ?? undefined);
  const answer: unknown = await Dialog.wait({
    classes: [SYSTEM_ID],
    window: { title: "PENNETRA.Hoard.title", icon: "fa-solid fa-gem" },
    position: { width: 400 },
    content: await foundry.applications.handlebars.renderTemplate(templatePath("treasure/hoard"), { groups }),
    buttons: [
      { action: "roll", label: t("Hoard.roll"), default: true, callback: filledIn },
      { action: "search", label: t("Hoard.search") },
    ],
  });
  if (answer instanceof FormData) await roll(answer);
  else if (answer === "search") await searchSelected();
}
