import { isAttackCard, type Card } from "../../data/guards.ts";
import { diceAreRolling } from "../../dice/dice-so-nice.ts";
import { t } from "../../i18n.ts";
import { isKnown } from "../../play/card/figures.ts";
import { canRead } from "../../play/card/post.ts";
import { isWellFormed } from "../../play/writer/verify.ts";
import type { DieFace } from "../common/die-face.ts";
import { abilitySections } from "./ability-view.ts";
import { attackSections } from "./attack-view.ts";
import { requestButton, type CardButton } from "./button.ts";
import type { Bar } from "./d20-view.ts";
import type { Note, ReceiptView } from "./receipt-view.ts";

export interface BlowView extends Partial<ReceiptView> {
  verdict?: string;
  hits?: number;
  contest?: string;
  bar?: Bar | null;
  sum?: string;
}

/** One roll of the dice, and the blows that came of it. */
export interface Section {
  dice: { role: string; label: string; hint: string; face: DieFace }[];
  blows: BlowView[];
  notes: Note[];
}

/** Everything that this user sees of a card. */
export interface CardView {
  header: { img: string; name: string; line: string } | null;
  sections: Section[];
  notice: string;
  buttons: CardButton[];
}

function headerOf(card: Card): CardView["header"] {
  const { item, source, ruleset } = card.system;
  // A link in a journal has a whole phrase for a name, which is too long for a heading.
  if (!isAttackCard(card) && !item.id) return { img: item.img, name: t("Card.hazard"), line: item.name };
  const ways = isAttackCard(card)
    ? [
        card.system.thrown && t("Card.thrown"),
        card.system.opportunity && t("Card.opportunity"),
        t(`Ruleset.${ruleset}`),
      ]
    : [];
  // The speaker above the card names the attacker, unless the name is hidden from players.
  return {
    img: item.img,
    name: item.name,
    line: [source.nameless && isKnown(source) && source.name, ...ways].filter(Boolean).join(" · "),
  };
}

function noticeOf({ system }: Card): string {
  const { state, doubt } = system;
  if (state === "held") return t("Card.held", { reason: t(`Card.Doubt.${doubt}`) });
  if (state === "rolled") return t("Card.unassigned");
  return state !== "settled" && !game.users.activeGM ? t("Card.noGm") : "";
}

function wholeCardButtons(): Record<"apply" | "undo", CardButton> {
  return {
    apply: requestButton("applyAll", { action: "apply" }, { icon: "fa-solid fa-check" }),
    undo: requestButton("undoAll", { action: "undo" }, { icon: "fa-solid fa-rotate-left" }),
  };
}

function buttonsOf(card: Card): CardButton[] {
  const { state, receipts } = card.system;
  if (state === "rolled" && (card.isAuthor || game.user.isGM)) {
    return [{ label: t("Card.Button.finish"), icon: "fa-solid fa-dice", primary: true, command: "finish" }];
  }
  if (!game.user.isGM) return [];
  if (state === "held") return [requestButton("accept", { action: "apply" }, { primary: true })];
  const several = (wanted: string): boolean =>
    receipts.filter((receipt) => receipt.state === wanted).length > 1;
  const { apply, undo } = wholeCardButtons();
  return [...(several("waiting") ? [apply] : []), ...(several("applied") ? [undo] : [])];
}

export function cardView(card: Card): CardView {
  const bare = { header: null, sections: [], buttons: [] };
  if (!card.isContentVisible || !canRead(card)) {
    // A GM may act on a roll that they can't read. Both buttons always show, so that neither gives it away.
    return {
      ...bare,
      notice: t("Card.secret"),
      buttons: game.user.isGM ? Object.values(wholeCardButtons()) : [],
    };
  }
  const header = headerOf(card);
  if (card.system.state === "refused" || !isWellFormed(card)) {
    return {
      ...bare,
      header,
      notice: t("Card.refused", { reason: t(`Card.Doubt.${card.system.doubt || "impossibleDice"}`) }),
    };
  }
  if (diceAreRolling(card)) return { ...bare, header, notice: t("Card.rolling") };
  const sections = isAttackCard(card) ? attackSections(card) : abilitySections(card);
  return { header, sections, notice: noticeOf(card), buttons: buttonsOf(card) };
}
