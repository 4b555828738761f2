import { icon } from "../../../constants.ts";
import { t } from "../../../i18n.ts";
import type { Sheet } from "../../common/sheet-document.ts";
import { showSheet } from "../../common/show-sheet.ts";
import { confirmDelete } from "./confirm-delete.ts";

async function effectAt(element: HTMLElement): Promise<ActiveEffect.Implementation | undefined> {
  const effect = await fromUuid(element.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid ?? "");
  return effect instanceof ActiveEffect ? effect : undefined;
}

export const effectActions = {
  async addEffect(this: Sheet): Promise<void> {
    const data = { name: t("Sheet.Effects.new"), img: icon("aura") };
    await showSheet(await ActiveEffect.implementation.create(data, { parent: this.document }));
  },

  async openEffect(_event: Event, target: HTMLElement): Promise<void> {
    await showSheet(await effectAt(target));
  },

  async toggleEffect(_event: Event, target: HTMLElement): Promise<void> {
    const effect = await effectAt(target);
    await effect?.update({ disabled: !effect.disabled });
  },

  /** Only an effect that transfers works on its item's owner. */
  async togglePassive(_event: Event, target: HTMLElement): Promise<void> {
    const effect = await effectAt(target);
    await effect?.update({
      transfer: true,
      flags: { pennetra: { passive: !effect.flags.pennetra?.passive } },
    });
  },

  async deleteEffect(_event: Event, target: HTMLElement): Promise<void> {
    const effect = await effectAt(target);
    if (effect) await confirmDelete(effect);
  },
};
