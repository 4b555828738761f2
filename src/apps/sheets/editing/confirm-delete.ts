import { SYSTEM_ID } from "../../../constants.ts";
import { t } from "../../../i18n.ts";
import { Dialog } from "../../common/dialog.ts";

export async function confirmDelete(document: { name: string; delete(): Promise<unknown> }): Promise<void> {
  const question = foundry.utils.escapeHTML(t("Sheet.DeleteQuestion", { name: document.name }));
  const confirmed = await Dialog.confirm({
    classes: [SYSTEM_ID],
    window: { title: "PENNETRA.Sheet.DeleteTitle" },
    content: `<p>${question}</p>`,
  });
  if (confirmed) await document.delete();
}
