import { SYSTEM_ID, templatePath } from "../../constants.ts";
import type { Character } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import { belongingsOf, heirOf, needsHeir, type Will } from "../../play/town/heir.ts";
import { characterWithId, hirelingsOf } from "../../play/town/hirelings.ts";
import { moneyOf } from "../../play/town/purse.ts";
import { coinsText, lotText, wholeText } from "../../play/treasure/money-text.ts";
import { inheritedXp } from "../../rules/town.ts";
import { Dialog } from "../common/dialog.ts";
import { ignoreHeldEnter } from "../common/keyboard.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { randomName } from "../creator/draft.ts";
import { openCreator } from "../creator/open.ts";

function willView(dead: Character): object {
  const hired = hirelingsOf(dead).map(({ name }) => name);
  return {
    gets: t("Heir.gets", { name: dead.name, xp: wholeText(inheritedXp(dead.system.xp)) }),
    hired: hired.length > 0 && t("Heir.hired", { names: game.i18n.getListFormatter().format(hired) }),
    purse: moneyOf(dead) > 0 && coinsText(dead.system._source.coins),
    items: belongingsOf(dead).map(({ id, name, img, system: { quantity } }) => ({
      id,
      img,
      name: lotText(name, quantity),
    })),
  };
}

/** Null when the window is closed. */
async function askForWill(dead: Character, id: string): Promise<Will | null> {
  await loadWindowStyles("town");
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("town/heir"), {
    ...willView(dead),
  });
  let will: Will | null = null;
  const read = (_event: Event, { form }: HTMLButtonElement): void => {
    const ticked = new FormData(form ?? undefined);
    const items = ticked.getAll("item").filter((item) => typeof item === "string");
    will = { of: dead.id ?? "", name: randomName(), coins: ticked.has("coins"), items };
  };
  await Dialog.wait({
    id,
    classes: [SYSTEM_ID],
    window: { title: t("Heir.title"), icon: "fa-solid fa-scroll" },
    position: { width: 440 },
    content,
    render: (_event, { element }) => element.addEventListener("keydown", ignoreHeldEnter),
    buttons: [{ action: "make", label: t("Heir.make"), default: true, callback: read }],
  });
  return will;
}

/** Asks what was carried home, has the writer make the heir, and opens the creator on them. */
export async function askForHeir(dead: Character): Promise<void> {
  if (!needsHeir(dead)) return warn(heirOf(dead) ? "Refusal.hasHeir" : "Refusal.notDead");
  const id = `pennetra-heir-${dead.id}`;
  foundry.applications.instances.get(id)?.bringToFront();
  await once(id, async () => {
    const will = game.users.activeGM && (await askForWill(dead, id));
    if (!game.users.activeGM) return warn("Refusal.needsGm");
    if (!will) return;
    const heirId = foundry.utils.randomID();
    await askWriter("heir", will, [dead], heirId);
    const heir = characterWithId(heirId);
    if (!heir) return;
    await dead.sheet?.close({ animate: false });
    await openCreator(heir);
  });
}
