import type { Entry } from "../../rules/ledger.ts";
import { resists } from "../../rules/resisting.ts";
import { weaknessMultiplier } from "../../rules/weakness.ts";
import type { Action, CardResult, Receipt, Use } from "../message/card.ts";
import type { OldAbilityCard, OldAttackCard, OldReceipt, Source } from "./format-1.ts";
import { powerFrom, rollable } from "./powers.ts";
import { blankEntry, causeOf, defendEntry, entryFrom } from "./records.ts";

// A card is converted each time that it is read, until the writer has stored it as an `action`: see play/migrate-world.ts.
// A player may have assigned its dice before that, so what is in today's shape already is left alone.

/** The flag of a card that is still stored under its old type. */
export const UNSAVED = "unsaved";

/**
 * The power index of an old card, whose use was paid for as it was rolled. No power has this index, so the card neither
 * pays again nor refunds.
 */
const PAID_FOR = -1;

interface MessageSource {
  type?: string;
  system?: Source;
  rolls?: string[];
  flags?: { pennetra?: Source };
}

type OldCard = OldAttackCard | OldAbilityCard;

function resultOf({ source, item }: OldCard, target: string, parts: Partial<CardResult>): CardResult {
  const label = { name: item.name, owner: source.actor, item: item.id, index: PAID_FOR };
  return { kind: "blow", ...label, target, save: null, told: [], seconds: 0, changes: [], ...parts };
}

function landed({ damage, effect, effectOn, recipient }: OldReceipt): Entry[] {
  return [
    ...(damage ? [entryFrom(damage, recipient.actor)] : []),
    ...(effect ? [entryFrom(effect, effectOn)] : []),
  ];
}

function blowReceipt(card: OldAttackCard, old: OldReceipt): Receipt {
  const { state, recipient, defendedBy, damage } = old;
  const defend = defendEntry(recipient.actor, defendedBy, card.targets[0]?.round ?? "");
  return {
    ...old,
    costs: defendedBy ? [resultOf(card, recipient.actor, { kind: "cost", name: "", changes: [defend] })] : [],
    results: state === "applied" ? [resultOf(card, recipient.actor, { changes: landed(old) })] : [],
    dice: damage?.check?.kind === "survival" ? [{ size: 20, result: damage.check.result }] : [],
  };
}

/** Format 1 worked out from the dice what a line would do. Today that is stored. */
function powerReceipt(card: OldAbilityCard, old: OldReceipt, index: number): Receipt {
  const { heals, damageType, save: { dc = 0, damage: onSave } = {}, condition } = card.power;
  const { saveDie: die = 0, save: result = 0, weaknesses = [], party } = card.targets[index] ?? {};
  const who = old.recipient.actor;
  const saved = !die || (dc > 0 && resists(result, dc));
  const share = !saved || (die && onSave === "full") ? 1 : die && onSave === "half" ? 0.5 : 0;
  const factor = heals ? 1 : weaknessMultiplier(weaknesses, [damageType || "magic"], old.circumstances).value;
  const amount = Math.floor(Math.floor(Math.floor(Math.max(0, card.total) * share) * factor) * old.scale);
  const sets = condition && !saved ? [causeOf(condition)] : [];
  const changes =
    old.state === "applied" ? landed(old) : [blankEntry(who, "", { amount: heals ? -amount : amount, sets })];
  // With nobody targeted, no save was rolled, and none was made.
  const dice = dc && die && (result || !party?.actor) ? [{ size: die, result }] : [];
  const save = result || !die ? { die, result, dc } : null;
  return {
    ...old,
    costs: [],
    dice,
    results: who ? [resultOf(card, who, { kind: "power", save, changes })] : [],
  };
}

function diceIn(roll = "{}"): Use["dice"] {
  const { terms = [] }: { terms?: { faces?: number; results?: { result: number; active: boolean }[] }[] } =
    JSON.parse(roll);
  return terms.flatMap(({ faces: size, results = [] }) =>
    size ? results.filter(({ active }) => active).map(({ result }) => ({ size, result })) : [],
  );
}

function useOf({ power, total, targets }: OldAbilityCard, rolls: readonly string[]): Use {
  const formula = power.formula ? rollable(power.formula) || `${total}` : "";
  return {
    index: PAID_FOR,
    copy: powerFrom({ ...power, formula }),
    amounts: [...(formula ? [Math.max(0, total)] : []), ...(power.condition ? [0] : [])],
    dice: formula ? diceIn(rolls[0]) : [],
    targets: targets.map(({ party }) => party),
    cast: null,
  };
}

function actionOf(card: OldCard, rolls: readonly string[]): Action {
  const shared = { source: card.source, item: card.item, costs: [] };
  if ("power" in card) return { ...shared, kind: "power", attack: null, use: useOf(card, rolls) };
  const { thrown, opportunity, strike, targets, swings } = card;
  return { ...shared, kind: "attack", use: null, attack: { thrown, opportunity, strike, targets, swings } };
}

/** An ability's saves were rolled with it. Today only a receipt can hold them. */
function receiptsOf(card: OldCard): OldCard["receipts"] {
  if (!("power" in card) || card.receipts.length > 0) return card.receipts;
  return card.targets.map(({ party }) => ({
    state: party.actor ? "waiting" : "idle",
    recipient: party,
    defendedBy: "",
    scale: 1,
    circumstances: [],
    request: "",
    damage: null,
    effect: null,
    effectOn: "",
  }));
}

export function migrateMessage(message: MessageSource): void {
  const { type, system, rolls = [] } = message;
  if ((type !== "attack" && type !== "ability") || !system?.source) return;
  const card = system as unknown as OldCard;
  system.actions ??= [actionOf(card, rolls)];
  system.receipts = receiptsOf(card).map((receipt, index) => {
    if ("results" in receipt) return receipt;
    return "power" in card ? powerReceipt(card, receipt, index) : blowReceipt(card, receipt);
  });
  message.type = "action";
  ((message.flags ??= {}).pennetra ??= {})[UNSAVED] = true;
}
