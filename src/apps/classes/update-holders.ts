import { SYSTEM_ID } from "../../constants.ts";
import type { ItemOf } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { inform } from "../../notifications.ts";
import { once } from "../../once.ts";
import { bringClassTo, holdersOf } from "../../play/class-updates.ts";
import { Dialog } from "../common/dialog.ts";

/** Asks first, since it replaces whatever was changed on the characters' own copies. */
export async function updateHolders(original: ItemOf<"class">): Promise<void> {
  await once(`update ${original.uuid}`, async () => {
    const { name } = original;
    const holders = holdersOf(original);
    if (holders.length === 0) return inform("Classes.Update.nobody", { name });
    const names = holders.map((actor) => actor.name).join(", ");
    const isSure = await Dialog.confirm({
      classes: [SYSTEM_ID],
      position: { width: 440 },
      window: { title: "PENNETRA.Classes.Update.button" },
      content: `<p>${foundry.utils.escapeHTML(t("Classes.Update.question", { name, names }))}</p>`,
    });
    if (!isSure) return;
    for (const actor of holdersOf(original)) await bringClassTo(actor, original);
    inform("Classes.Update.done", { name, names });
  });
}
