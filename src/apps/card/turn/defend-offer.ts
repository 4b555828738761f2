import type { Card } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { allyInNeed, myDefenders } from "../../../play/attack/defend.ts";
import { storedFigureOf, shownName, type Figure } from "../../../play/card/figures.ts";
import { amountOf, isBlow } from "../../../play/card/lines.ts";
import type { CardButton } from "../button.ts";
import { groupedBy, type Offer } from "./offer.ts";
import { placeOf } from "./rows.ts";
import { deedName } from "./secrets.ts";
import { conditionsSet, damageIn, entriesOn, hasFallen, inSentence, type Landed } from "./summary.ts";

function damageOf(blow: Landed): number {
  const { line, receipt } = blow;
  if (receipt.state === "applied") return damageIn(entriesOn(receipt.recipient.actor, [blow]));
  return isBlow(line) ? amountOf(line, receipt) : 0;
}

/** Whether the blow did anything worth Defending against. A harmless touch that was saved against did not. */
function isHarmful(blow: Landed): boolean {
  const entries = entriesOn(blow.receipt.recipient.actor, [blow]);
  return (
    damageOf(blow) > 0 ||
    entries.some(({ sets, items, coins }) => sets.length + items.length > 0 || coins !== 0)
  );
}

/** Whether an ally who fell in this turn would still be standing without this blow. */
function wouldSave(blow: Landed, landed: readonly Landed[]): boolean {
  const entries = entriesOn(blow.receipt.recipient.actor, landed);
  const hpAtFirst = Math.max(...entries.map(({ before }) => before));
  return hasFallen(entries) && damageIn(entries) - damageOf(blow) < hpAtFirst;
}

function buttonFor(fighter: Figure, blow: Landed, landed: readonly Landed[]): CardButton {
  const { line, receipt } = blow;
  const { actor, token, name } = storedFigureOf(fighter);
  const damage = damageOf(blow);
  const conditions = conditionsSet(entriesOn(receipt.recipient.actor, [blow])).map((condition) =>
    inSentence(condition, receipt.recipient.actor),
  );
  const saves = wouldSave(blow, landed);
  const harm = [t("Turn.Summary.damage", { count: damage }), ...conditions].join(", ");
  const words = { name, ally: shownName(receipt.recipient), deed: deedName(line.action), harm };
  return {
    label: [damage, ...conditions].join(" + "),
    hint: t(saves ? "Turn.Defend.saves" : "Turn.Defend.takes", words),
    ...(saves && { icon: "fa-solid fa-heart", primary: true }),
    request: { action: "defend", blow: line.index, actor, token },
  };
}

/** One for each of this user's Fighters, with the blows that they could take, the heaviest first. */
export function defendOffers(card: Card, landed: readonly Landed[]): Offer[] {
  const open = landed.flatMap((blow) => {
    const { line, receipt } = blow;
    const ally = isBlow(line) && isHarmful(blow) && allyInNeed(card, line, receipt);
    return ally ? { blow, line, ally } : [];
  });
  open.sort((a, b) => placeOf(card, a.blow.receipt.recipient) - placeOf(card, b.blow.receipt.recipient));
  // Who may step in is the same for every blow at one ally.
  const chances = [...groupedBy(open, ({ ally }) => ally.actor).values()].flatMap((ofAlly) => {
    const [{ line, ally, blow: first }] = ofAlly;
    const blows = ofAlly.map(({ blow }) => blow).sort((a, b) => damageOf(b) - damageOf(a));
    return myDefenders(card, line, ally).map((fighter) => ({
      fighter,
      blows,
      name: shownName(first.receipt.recipient),
    }));
  });
  const savesAnyone = chances.some(({ blows }) => blows.some((blow) => wouldSave(blow, landed)));
  return [...groupedBy(chances, ({ fighter }) => fighter.actor).values()].map((ofFighter, nth) => {
    const [{ fighter }] = ofFighter;
    const { actor, name } = storedFigureOf(fighter);
    return {
      kind: "defend",
      part: `defend ${actor}`,
      title: t("Card.Button.defend", { name }),
      hint: nth > 0 ? "" : t(savesAnyone ? "Turn.Defend.hintToSave" : "Turn.Defend.hint"),
      choices: ofFighter.map((chance) => ({
        name: chance.name,
        note: "",
        buttons: chance.blows.map((blow) => buttonFor(fighter, blow, landed)),
      })),
      buttons: [],
    };
  });
}
