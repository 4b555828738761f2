import { conditionName } from "../../documents/statuses.ts";
import { signed, t } from "../../i18n.ts";
import { DRAINED, type Cause } from "../../rules/causes.ts";
import { fallenCondition } from "../../rules/condition-table.ts";
import { hpAfter, type Entry } from "../../rules/ledger.ts";
import { actorOf } from "../../play/card/figures.ts";

// What a change did, in a few words each.

export interface CardNote {
  role: string;
  text: string;
}

function causeText({ condition, name, cover, what, amount, copyOf, end }: Cause): string {
  if (condition === DRAINED && what)
    return t("Card.Outcome.drained", {
      amount,
      what: what === "maxHp" ? t("Card.Outcome.maxHp") : t(`Ability.${what}.name`),
    });
  const key = `PENNETRA.Sheet.Bonus.${what.replace("system.bonuses.", "")}`;
  const bonus =
    copyOf || !game.i18n.has(key)
      ? (!game.user.isGM && cover) || name
      : `${signed(amount)} ${game.i18n.localize(key)}`;
  const effect = condition ? conditionName(condition) : bonus;
  // A condition from a maneuver or a wound has no power's name, and always ends the same way, so its end isn't shown.
  if (!name || (end.until === "rounds" && !end.fight) || end.until === "minutes") return effect;
  const shown = ["rounds", "save", "fight", "rest"].includes(end.until);
  return shown ? t(`Card.Until.${end.until}`, { effect, round: end.round }) : effect;
}

export function amountText({ amount, harms }: Entry): string {
  if (amount === 0) return "";
  if (amount < 0) return t("Card.Outcome.heals", { amount: -amount });
  return harms[0]
    ? t("Card.Outcome.typedDamage", { amount, type: harms[0] })
    : t("Card.Outcome.damage", { amount });
}

/** The roll that a wound called for, and a fall. */
export function woundNotes(entry: Entry): CardNote[] {
  const { check, before, who } = entry;
  const actor = actorOf({ actor: who });
  const notes: CardNote[] = [];
  if (check) {
    const outcome = check.condition
      ? t(`Card.Check.${check.condition}`)
      : t(`Card.Check.${check.kind}Passed`);
    const text = t(`Card.Check.${check.kind}`, { result: check.result, against: check.against, outcome });
    notes.push({ role: check.condition ? "damage" : "guard", text });
  }
  if (before > 0 && hpAfter(entry) === 0)
    notes.push({
      role: "fallen",
      text: conditionName(fallenCondition(actor?.type !== "character"), actor),
    });
  return notes;
}

/** All that it did besides HP. */
export function otherOutcomes({ sets, ended, check, items, coins, before, amount, lost }: Entry): string[] {
  const endedConditions = new Set(ended.map(({ condition }) => condition).filter(Boolean));
  return [
    ...(check ? [] : sets.map(causeText)),
    // When the damage drops the creature to 0 HP, don't list the conditions that ended because it fell.
    ...(amount > 0 && before === lost
      ? []
      : [...endedConditions].map((key) => t("Card.Outcome.ended", { condition: conditionName(key) }))),
    ...(before === 0 && lost < 0 ? [t("Card.Outcome.rises")] : []),
    ...items
      .filter(({ action }) => action !== "spend")
      .map(({ action, name }) => t(`Card.Item.${action}`, { name })),
    ...(coins
      ? [t(coins < 0 ? "Card.Outcome.losesCoins" : "Card.Outcome.gainsCoins", { coins: Math.abs(coins) })]
      : []),
  ];
}
