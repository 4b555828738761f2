import { ITEM_TYPES } from "../../data/index.ts";
import { t } from "../../i18n.ts";
import { expectSame, present, type Check } from "./check.ts";
import { makeItem, systemPacks, type Stage } from "./stage.ts";

export function packChecks(): Check[] {
  return systemPacks().map((pack) => ({
    name: t("SelfCheck.pack", { name: pack.title }),
    async run() {
      const { size } = await pack.getIndex();
      expectSame("emptyPack", size === 0, false);
      // A document that Foundry finds invalid is left out of these.
      expectSame("documents", (await pack.getDocuments()).length, size);
    },
  }));
}

type Sheet = foundry.applications.api.ApplicationV2;

/** Opens the document's sheet for as long as `look` takes. */
export async function withSheet(document: unknown, look: (sheet: Sheet) => Promise<void>): Promise<void> {
  const found: unknown = Reflect.get(Object(document), "sheet");
  const sheet = present("sheet", found instanceof foundry.applications.api.ApplicationV2 ? found : null);
  try {
    await sheet.render({ force: true });
    await look(sheet);
  } finally {
    await sheet.close({ animate: false });
  }
}

function openAndClose(document: unknown): Promise<void> {
  return withSheet(
    document,
    async ({ element }) => void present("sheet", element.querySelector('[name="name"]')),
  );
}

export function sheetChecks(stage: () => Stage): Check[] {
  const named = (type: string): string => t("SelfCheck.sheet", { name: game.i18n.localize(`TYPES.${type}`) });
  return [
    ...ITEM_TYPES.map((type) => ({
      name: named(`Item.${type}`),
      run: async () => openAndClose(await makeItem(type)),
    })),
    { name: named("Actor.character"), run: () => openAndClose(stage().hero.actor) },
    { name: named("Actor.monster"), run: () => openAndClose(stage().foe.actor) },
  ];
}
