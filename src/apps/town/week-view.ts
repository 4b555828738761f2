import type { Character } from "../../data/guards.ts";
import { conditionName } from "../../documents/statuses.ts";
import { t } from "../../i18n.ts";
import { isInAFight } from "../../play/exploring/rest.ts";
import { ailmentsFor, chargeOf, townGuests, type Bill } from "../../play/town/bill.ts";
import { characterWithId, employerOf } from "../../play/town/hirelings.ts";
import { moneyOf } from "../../play/town/purse.ts";
import { priceText } from "../../play/treasure/money-text.ts";
import type { Cause } from "../../rules/causes.ts";
import { sum } from "../../rules/dice.ts";
import { clockAt } from "../../rules/resting.ts";
import { CURE, paymentsOf, UPKEEP, WEEK, type Settled } from "../../rules/town.ts";

export function weekObstacle(): string | null {
  const guests = townGuests();
  if (guests.length === 0) return t("Party.empty");
  return guests.some(isInAFight) ? t("Refusal.weekInAFight") : null;
}

const nameOf = (id: string): string => characterWithId(id)?.name ?? "";

/** "Diseased (Grave Rot)" */
function ailmentName(causes: readonly Cause[]): string {
  const conditions = new Set(causes.flatMap(({ condition }) => (condition ? conditionName(condition) : [])));
  const [what, name] = [[...conditions].join(t("Sentence.comma")), causes[0]?.name ?? ""];
  return what && name ? t("Week.ailment", { what, name }) : what || name;
}

/** What can't be paid, and who pays what isn't their own. */
function remarksOn({ kind, payer, paidBy }: Settled): { text: string; isBad: boolean }[] {
  if (!paidBy) return [{ text: t(`Week.Short.${kind}`, { name: nameOf(payer) }), isBad: true }];
  return paidBy
    .filter((part) => part.payer !== payer)
    .map((part) => ({
      text: t("Week.helped", { name: nameOf(part.payer), price: priceText(part.amount) }),
      isBad: false,
    }));
}

function guestView(bill: Bill, guest: Character, cure: string): object {
  const keep = chargeOf(bill, guest.id, "upkeep") ?? chargeOf(bill, guest.id, "wages");
  const employer = employerOf(guest);
  const [has, pays] = [moneyOf(guest), paymentsOf(bill.charges).get(guest.id ?? "") ?? 0];
  return {
    id: guest.id,
    name: guest.name,
    img: guest.img,
    keep: keep && t(`Week.Keep.${keep.kind}`, { price: priceText(keep.price), name: employer?.name ?? "" }),
    remarks: bill.charges.filter(({ whom }) => whom === guest.id).flatMap(remarksOn),
    ailments: [...ailmentsFor(guest, bill.from)].map(([value, causes]) => ({
      value,
      label: t("Week.cure", { ailment: ailmentName(causes) }),
      chosen: value === cure,
    })),
    purse: !employer && { pays: priceText(pays), left: t("Week.left", { price: priceText(has - pays) }) },
  };
}

export function weekView(bill: Bill, shared: boolean): object {
  return {
    shared,
    until: t("Week.until", { clock: t("Party.clock", clockAt(bill.from + WEEK)) }),
    rule: t("Week.rule", { upkeep: priceText(UPKEEP), cure: priceText(CURE) }),
    guests: bill.guests.flatMap(({ id, cure }) => {
      const guest = characterWithId(id);
      return guest ? guestView(bill, guest, cure) : [];
    }),
    spend: t("Week.spend", { price: priceText(sum([...paymentsOf(bill.charges).values()])) }),
    obstacle: weekObstacle(),
  };
}
