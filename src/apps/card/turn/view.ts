import { icon, templatePath } from "../../../constants.ts";
import type { Card } from "../../../data/guards.ts";
import { partsOfRound } from "../../../documents/round-uses.ts";
import { t } from "../../../i18n.ts";
import { shownName } from "../../../play/card/figures.ts";
import { hasLanded, isOff, linesOf, receiptOf } from "../../../play/card/lines.ts";
import { keyOf } from "../../../play/turn/played.ts";
import type { CardButton } from "../button.ts";
import {
  buttonsIn,
  plainDrawing,
  wholeCardButtons,
  withheldView,
  type CardView,
  type Drawer,
  type Drawing,
} from "../view.ts";
import { loadWindowStyles } from "../../common/window-styles.ts";
import { defendOffers } from "./defend-offer.ts";
import { isMineToAnswer, openBlows, parryOffers } from "./parry-offer.ts";
import { rowsOf } from "./rows.ts";
import { isHidden, isNoticed } from "./secrets.ts";
import type { Landed } from "./summary.ts";

function headerOf({ system: { turn, actions, ruleset } }: Card): CardView["header"] {
  const { round } = partsOfRound(turn?.round ?? "");
  const count = new Set(actions.flatMap(({ source }) => (isHidden(source) ? [] : keyOf(source)))).size;
  const parts = [
    round > 0 && t("Turn.round", { round }),
    count > 0 && t(count === 1 ? "Turn.oneMonster" : "Turn.monsters", { count }),
    t(`Ruleset.${ruleset}`),
  ];
  return {
    img: icon("spiked-dragon-head"),
    name: t(`Turn.Heading.${turn?.side}`),
    line: parts.filter(Boolean).join(" · "),
  };
}

type Foot = Pick<CardView, "notice" | "buttons">;

function footBeforeLanding({ system }: Card): Foot {
  if (!game.users.activeGM) return { notice: t("Card.noGm"), buttons: [] };
  const open = system.state === "asking" ? openBlows(system) : [];
  if (open.length === 0) return { notice: t("Card.rolling"), buttons: [] };
  const others = open.filter((line) => !isMineToAnswer(line) && !isHidden(line.target));
  if (others.length === 0) return { notice: "", buttons: [] };
  const names = [...new Set(others.map(({ target }) => shownName(target)))].join(", ");
  const hurry: CardButton = {
    label: t("Turn.Parry.hurry"),
    request: { action: "dodge", answered: others.map(({ index }) => index) },
  };
  return { notice: t("Turn.Parry.waiting", { names }), buttons: game.user.isGM ? [hurry] : [] };
}

/** Even a turn of misses can be taken back, which frees its monsters to be played again. */
function footOf(landed: readonly Landed[]): Foot {
  const { apply, undo } = wholeCardButtons();
  const waits = landed.some(({ receipt }) => receipt.state === "waiting");
  const stands = landed.some(({ receipt }) => !isOff(receipt));
  const buttons = [...(waits ? [{ ...apply, primary: true }] : []), ...(stands ? [undo] : [])];
  if (!game.user.isGM) return { notice: landed.length > 0 ? "" : t("Turn.nothingSeen"), buttons: [] };
  return { notice: stands ? "" : t("Turn.takenBack"), buttons };
}

function draw(card: Card): Drawing {
  const { system } = card;
  const header = headerOf(card);
  const withheld = withheldView(card, header);
  if (withheld) return plainDrawing(withheld);

  const lines = hasLanded(system) ? linesOf(system) : [];
  const landed = lines
    .map((line) => ({ line, receipt: receiptOf(system, line) }))
    .filter(({ line, receipt }) => isNoticed(line, receipt));
  const rows = rowsOf(card, landed);
  const offers = system.state === "asking" ? parryOffers(card) : defendOffers(card, landed);
  const foot = hasLanded(system) ? footOf(landed) : footBeforeLanding(card);
  return {
    template: templatePath("turn/card"),
    context: { header, rows, offers, ...foot },
    buttons: [
      ...rows.flatMap(({ opener, sections }) => [opener, ...buttonsIn(sections)]),
      ...offers.flatMap(({ choices, buttons }) => [
        ...choices.flatMap((choice) => choice.buttons),
        ...buttons,
      ]),
      ...foot.buttons,
    ],
  };
}

/** Draws a turn's card: one row for each target, and one offer in place of a button on every blow. */
export async function turnDrawer(): Promise<Drawer> {
  await loadWindowStyles("turn-card");
  return draw;
}
