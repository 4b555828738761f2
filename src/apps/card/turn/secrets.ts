import type { Action, Receipt } from "../../../data/message/card.ts";
import type { StoredFigure } from "../../../data/message/stored-figure.ts";
import { t } from "../../../i18n.ts";
import { actorOf, shownName } from "../../../play/card/figures.ts";
import { connects, isBlow, type Line } from "../../../play/card/lines.ts";
import { deedNameOf } from "../result-view.ts";

// Of a hidden monster, players learn only what lands on them and what they parry.

export function isHidden(stored: StoredFigure): boolean {
  return stored.unseen && !game.user.isGM && !actorOf(stored)?.isOwner;
}

export function isNoticed(line: Line, { state, recipient }: Receipt): boolean {
  if (isHidden(recipient)) return false;
  if (!isHidden(line.action.source)) return true;
  return state !== "skipped" && (connects(line) || (isBlow(line) && line.attempt.defense === "parry"));
}

function attackerName({ source }: Action): string {
  return isHidden(source) ? t("Turn.unseen") : shownName(source);
}

/** "Goblin 3: Spear" */
export function deedName(action: Action): string {
  const name = attackerName(action);
  return isHidden(action.source) ? name : t("Turn.deed", { name, deed: deedNameOf(action) });
}
