import { templatePath } from "../../constants.ts";
import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import type { GuideEdit } from "../../play/guide/write.ts";
import { isSecondClick } from "../common/input.ts";
import { loadPartial } from "../common/partials.ts";
import { loadWindowStyles } from "../common/window-styles.ts";

/** What a window needs before it can draw facts. */
export function loadFactParts(): Promise<unknown> {
  return Promise.all([loadPartial(templatePath("guide/fact"), "pennetra.fact"), loadWindowStyles("facts")]);
}

export async function askForEdit(edit: GuideEdit): Promise<void> {
  const theGuide = { isOwner: game.user.isGM, pack: null };
  await once(`guide ${edit.page} ${edit.fact}`, () => askWriter("guide", edit, [theGuide]));
}

/** The action of a fact's switch. An element around it names the page and the monster. */
export async function toggleFact(event: MouseEvent, button: HTMLElement): Promise<void> {
  const { page = "", monster = "" } = button.closest<HTMLElement>("[data-page]")?.dataset ?? {};
  const { fact = "", known } = button.dataset;
  if (!isSecondClick(event)) await askForEdit({ page, fact, monster: known === "true" ? "" : monster });
}
