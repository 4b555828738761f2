import { SYSTEM_ID, templatePath } from "../../constants.ts";
import type { Creature } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { once } from "../../once.ts";
import { rollSave } from "../../play/checks.ts";
import { MAX_SAVE_DC } from "../../rules/resisting.ts";
import { ignoreHeldEnter } from "../common/keyboard.ts";
import { Dialog } from "../common/dialog.ts";
import { loadWindowStyles } from "../common/window-styles.ts";

const USUAL_DC = 4;

async function showPrompt(actor: Creature, id: string): Promise<boolean | null> {
  await loadWindowStyles("exploring");
  const { resistsWell, immune } = actor.system;
  const content = await foundry.applications.handlebars.renderTemplate(
    templatePath("exploring/save-prompt"),
    {
      dc: USUAL_DC,
      max: MAX_SAVE_DC,
      resistsWell: resistsWell.join(", "),
      immune: immune.join(", "),
    },
  );
  let rolled: Promise<boolean | null> | undefined;
  const roll = async (_event: Event, { form }: HTMLButtonElement): Promise<void> => {
    const typed = (name: string): string =>
      form?.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
    // The button can still be pressed while the roll is on its way, and while the window fades.
    await (rolled ??= rollSave(actor, Number(typed("dc")), typed("against")));
  };
  await Dialog.wait({
    id,
    classes: [SYSTEM_ID, "pen-save-prompt"],
    window: { title: t("Save.open") },
    position: { width: 340 },
    content,
    render: (_event, { element }) => element.addEventListener("keydown", ignoreHeldEnter),
    buttons: [
      { action: "roll", label: t("Save.roll"), icon: "fa-solid fa-dice", default: true, callback: roll },
    ],
  });
  return rolled ?? null;
}

/** Asks for the DC and the threat, then rolls. Gives whether it saved, or null when it is closed. */
export async function askForSave(actor: Creature): Promise<boolean | null> {
  const id = `pennetra-save-${actor.uuid?.replaceAll(".", "-")}`;
  const open = foundry.applications.instances.get(id);
  open?.bringToFront();
  return open ? null : once(id, () => showPrompt(actor, id));
}
