import { SYSTEM_ID } from "../../constants.ts";
import type { Creature } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import type { Reach } from "../../play/attack/reach.ts";
import { figureOf, storedFigureOf, shownName, type Figure } from "../../play/card/figures.ts";
import { areAdjacent, feetBetween } from "../../play/card/geometry.ts";
import { is } from "../../rules/condition-table.ts";
import { Dialog } from "../common/dialog.ts";

// Foundry keeps a target until its user picks another, so the one in the crosshairs may be left over from before.

function doubtAbout(attacker: Figure, target: Figure, reach: Reach): string | null {
  const name = shownName(storedFigureOf(target));
  if (target.actor === attacker.actor) return t("Attack.Doubt.self", { name });
  if (is(target.actor.statuses, "lifeless")) return t("Attack.Doubt.dead", { name });
  const [from, to] = [attacker.token, target.token];
  if (!from || !to || from.parent !== to.parent) return null;
  const feet = feetBetween(from, to);
  if (reach === "melee") return areAdjacent(from, to) ? null : t("Attack.Doubt.outOfReach", { name, feet });
  return feet > reach ? t("Attack.Doubt.outOfRange", { name, feet, range: reach }) : null;
}

/** In words, what suggests that these aren't the targets meant. */
export function doubtsAbout(actor: Creature, targets: readonly Figure[], reach: Reach = Infinity): string[] {
  const attacker = figureOf(actor);
  return targets.flatMap((target) => doubtAbout(attacker, target, reach) ?? []);
}

/** Asks the user, if there is any doubt. */
export async function goesAhead(doubts: readonly string[]): Promise<boolean> {
  if (doubts.length === 0) return true;
  const answer = await Dialog.confirm({
    classes: [SYSTEM_ID, "pen-doubt"],
    window: { title: "PENNETRA.Attack.Doubt.title" },
    content: doubts.map((doubt) => `<p>${foundry.utils.escapeHTML(doubt)}</p>`).join(""),
    yes: { label: "PENNETRA.Attack.Doubt.yes" },
    no: { label: "PENNETRA.Attack.Doubt.no" },
  });
  return answer === true;
}

export function releaseFallenTargets(): void {
  Hooks.on("createActiveEffect", ({ parent, statuses }) => {
    if (!is(statuses, "out")) return;
    const fallen = [...game.user.targets].filter(({ actor }) => actor?.uuid === parent?.uuid);
    for (const token of fallen) token.setTarget(false, { releaseOthers: false });
  });
}
