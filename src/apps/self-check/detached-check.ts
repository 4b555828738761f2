import { allPages, focusedPage } from "../../compat.ts";
import { t } from "../../i18n.ts";
import { packedUuid } from "../../packed.ts";
import { Dialog } from "../common/dialog.ts";
import { expectSame, expectSoon, needs, type Check } from "./check.ts";
import { withSheet } from "./content-checks.ts";

async function openDialogIn(page: Document): Promise<void> {
  page.defaultView?.focus();
  await expectSoon("focused", () => focusedPage() === page, true);
  const title = t("SelfCheck.title");
  const dialog = new Dialog({ window: { title }, buttons: [{ action: "ok", label: title }] });
  try {
    await dialog.render({ force: true });
    await expectSoon("dialogBeside", () => dialog.element.ownerDocument === page, true);
  } finally {
    await dialog.close({ animate: false });
  }
}

async function detachSheet(): Promise<void> {
  needs("version14", game.release.generation >= 14);
  await withSheet(await fromUuid(packedUuid("weapons/dagger", "Item")), async (sheet) => {
    const accent = (): string => getComputedStyle(sheet.element).getPropertyValue("--pen-accent");
    const usual = accent();
    // The version 13 types don't have it.
    await (sheet as unknown as { detachWindow(): Promise<unknown> }).detachWindow();
    const page = sheet.element.ownerDocument;
    needs("popUps", page !== document);
    expectSame("knownWindow", allPages().includes(page), true);
    await expectSoon("accent", accent, usual);
    await openDialogIn(page);
  });
}

/** Run it first: a browser opens a window only just after a click. */
export function detachedCheck(): Check {
  return { name: t("SelfCheck.detached"), run: detachSheet };
}
