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

async function openAndClose(document: { sheet: unknown } | undefined): Promise<void> {
  const sheet = present(
    "sheet",
    document?.sheet instanceof foundry.applications.api.ApplicationV2 ? document.sheet : null,
  );
  try {
    await sheet.render({ force: true });
    present("sheet", sheet.element.querySelector('[name="name"]'));
  } finally {
    await sheet.close({ animate: false });
  }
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
