import type { BlowRecord } from "../../data/fragments.ts";
import { isAttackCard, type Card } from "../../data/guards.ts";
import type { Receipt } from "../../data/message/card-schema.ts";
import { t } from "../../i18n.ts";
import { allyInNeed, myDefenders } from "../../play/attack/defend.ts";
import { amountOf, freshReceipt, multiplierOf, type Delivery } from "../../play/card/deliveries.ts";
import { actorOf, isKnown, partyOf, shownName } from "../../play/card/figures.ts";
import { knowledgeOf } from "../../play/knowledge.ts";
import { wasTaken } from "../../play/writer/settle.ts";
import { pressedIf, requestButton, type CardButton } from "./button.ts";

const SCALES = { half: 0.5, double: 2 };

export interface Note {
  role: string;
  text: string;
}

/** What attack and ability cards show alike for one blow. */
export interface ReceiptView {
  name: string;
  img: string;
  state: string;
  /** Blank when there is no number to show. */
  amount: string;
  heals: boolean;
  /** The weakness and the GM's scale, to follow the sum. */
  factors: string[];
  notes: Note[];
  status: string;
  offers: CardButton[];
  tools: CardButton[];
}

function factorsOf(delivery: Delivery, receipt: Receipt): string[] {
  const { value, cause } = multiplierOf(delivery, receipt);
  const weakness =
    value === 1 ? "" : cause ? t("Card.weakness", { multiplier: value, cause }) : t("Card.locked");
  const scale = Object.entries(SCALES).find(([, factor]) => factor === receipt.scale);
  return [weakness, scale ? t(`Card.${scale[0]}`) : ""].filter(Boolean);
}

function recordNotes({ check, added }: BlowRecord): Note[] {
  const notes: Note[] = [];
  if (check) {
    const outcome = check.condition
      ? t(`Card.Check.${check.condition}`)
      : t(`Card.Check.${check.kind}Passed`);
    const text = t(`Card.Check.${check.kind}`, { result: check.result, against: check.against, outcome });
    notes.push({ role: check.condition ? "damage" : "guard", text });
  }
  const fallen = added.filter((condition) => condition !== check?.condition);
  return [
    ...notes,
    ...fallen.map((condition) => ({ role: "fallen", text: t(`Condition.${condition}.name`) })),
  ];
}

function statusOf(card: Card, delivery: Delivery, index: number, receipt: Receipt): string {
  const { state, recipient, defendedBy, damage } = receipt;
  const name = shownName(recipient);
  if (state === "idle") return "";
  if (state === "waiting" && wasTaken(card, delivery, index)) return t("Card.State.applied");
  // It will land in a moment, or else the foot of the card says why not.
  if (state === "waiting" && card.system.state !== "settled") return "";
  const moved = defendedBy
    ? t("Card.State.defended", { name })
    : recipient.actor === delivery.party.actor
      ? ""
      : t("Card.State.moved", { name });
  // What was really lost gives away what was left, so it is for those who may see that.
  const maySeeHp = knowledgeOf(actorOf(recipient)).hp;
  const lost =
    damage && maySeeHp
      ? t(damage.lost < 0 ? "Card.State.regained" : "Card.State.lost", { hp: Math.abs(damage.lost) })
      : "";
  const harmless = state === "applied" && !damage && !receipt.effect;
  return [moved, lost || t(`Card.State.${harmless ? "harmless" : state}`)].filter(Boolean).join(" · ");
}

function offersOf(card: Card, delivery: Delivery, blow: number, receipt: Receipt): CardButton[] {
  if (card.system.state === "assigned" && receipt.state === "waiting" && !game.users.activeGM) {
    const mayTake = actorOf(delivery.party)?.isOwner && !wasTaken(card, delivery, blow);
    return mayTake ? [{ label: t("Card.Button.take"), command: "take", blow }] : [];
  }
  if (!isAttackCard(card)) return [];
  const ally = allyInNeed(card, blow, delivery);
  if (!ally) return [];
  return myDefenders(card, ally).map((fighter) => {
    const { actor, token, name } = partyOf(fighter);
    const label = t("Card.Button.defend", { name });
    return {
      label,
      icon: "fa-solid fa-shield-halved",
      primary: true,
      request: { action: "defend", blow, actor, token },
    };
  });
}

function toolsOf(delivery: Delivery, blow: number, receipt: Receipt): CardButton[] {
  const applied = receipt.state === "applied";
  const redirect: CardButton = {
    label: "",
    hint: t("Card.Button.redirect"),
    icon: "fa-solid fa-crosshairs",
    command: "redirect",
    blow,
  };
  if (receipt.state === "idle") return [{ ...redirect, label: t("Card.Button.redirect") }];
  const main = applied
    ? requestButton("undo", { action: "undo", blow }, { icon: "fa-solid fa-rotate-left" })
    : requestButton(
        "apply",
        { action: "apply", blow },
        { icon: "fa-solid fa-check", primary: receipt.state === "waiting" },
      );
  if (!delivery.damage) return [main, redirect];

  const scales = Object.entries(SCALES).map(([key, factor]) => {
    const on = applied && receipt.scale === factor;
    return requestButton(
      key,
      { action: "apply", blow, scale: on ? 1 : factor },
      { hint: t(`Card.Button.${key}Hint`), pressed: pressedIf(on) },
    );
  });
  const switches = delivery.weaknesses
    .filter(({ circumstance }) => circumstance)
    .map(({ circumstance, multiplier }): CardButton => {
      const on = receipt.circumstances.includes(circumstance);
      return {
        label: t("Card.weakness", { multiplier, cause: circumstance }),
        pressed: pressedIf(on),
        request: { action: "apply", blow, [on ? "switchOff" : "switchOn"]: [circumstance] },
      };
    });
  return [main, ...scales, redirect, ...switches];
}

export function targetView({ party }: Pick<Delivery, "party">): Pick<ReceiptView, "name" | "img"> {
  return { name: shownName(party), img: isKnown(party) ? party.img : "" };
}

export function receiptView(card: Card, delivery: Delivery, index: number): ReceiptView {
  const settled = card.system.state === "settled";
  const receipt = (settled && card.system.receipts[index]) || freshReceipt(delivery);
  const amount = receipt.damage?.amount ?? amountOf(delivery, receipt);
  return {
    ...targetView(delivery),
    state: receipt.state,
    amount: delivery.damage || (delivery.connects && !delivery.condition) ? String(Math.abs(amount)) : "",
    heals: delivery.heals,
    factors: delivery.damage ? factorsOf(delivery, receipt) : [],
    notes: receipt.damage ? recordNotes(receipt.damage) : [],
    status: statusOf(card, delivery, index, receipt),
    offers: offersOf(card, delivery, index, receipt),
    tools:
      game.user.isGM && settled && (delivery.damage || delivery.condition)
        ? toolsOf(delivery, index, receipt)
        : [],
  };
}
