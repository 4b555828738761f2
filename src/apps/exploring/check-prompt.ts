import { SYSTEM_ID } from "../../constants.ts";
import { checkBonusesOf } from "../../data/actor/loadout.ts";
import type { Creature } from "../../data/guards.ts";
import { signed, t } from "../../i18n.ts";
import { once } from "../../once.ts";
import { rollCheck } from "../../play/checks.ts";
import { Dialog } from "../common/dialog.ts";
import { ignoreHeldEnter } from "../common/keyboard.ts";

/** Rolls a check. One who has a bonus to some kinds of check is first asked whether this is one. Closing rolls nothing. */
export async function askForCheck(actor: Creature, ability: string): Promise<boolean | null> {
  const bonuses = actor.isOwner ? checkBonusesOf(actor) : [];
  if (bonuses.length === 0) return rollCheck(actor, ability);
  const { escapeHTML } = foundry.utils;
  const offers = bonuses.map(({ name, bonus, to }) => ({ name, to, bonus: signed(bonus) }));
  return once(`ask check ${actor.uuid}`, async () => {
    const answer: unknown = await Dialog.wait({
      classes: [SYSTEM_ID, "pen-check-prompt"],
      window: { title: `${actor.name}: ${t("Check.title", { ability: t(`Ability.${ability}.name`) })}` },
      position: { width: 400 },
      content: offers.map((offer) => `<p>${escapeHTML(t("Classes.Check.offer", offer))}</p>`).join(""),
      render: (_event, { element }) => element.addEventListener("keydown", ignoreHeldEnter),
      buttons: [
        { action: "plain", label: t("Classes.Check.plain"), default: true },
        ...offers.map((offer, place) => ({ action: `bonus${place}`, label: t("Classes.Check.with", offer) })),
      ],
    });
    const chosen = bonuses.find((_, place) => answer === `bonus${place}`);
    return chosen || answer === "plain" ? rollCheck(actor, ability, chosen) : null;
  });
}
