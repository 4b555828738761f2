import { causesOf, FOREIGN } from "../../data/actor/causes.ts";
import type { Character } from "../../data/guards.ts";
import { byName } from "../../i18n.ts";
import type { Cause } from "../../rules/causes.ts";
import { is } from "../../rules/condition-table.ts";
import {
  ailmentsOf,
  CURE,
  settleCharges,
  UPKEEP,
  WEEK,
  type Charge,
  type Settled,
} from "../../rules/town.ts";
import { allCharacters, isElsewhere } from "../exploring/party.ts";
import { employerOf, isDead } from "./hirelings.ts";
import { moneyOf } from "./purse.ts";
import { owedTo } from "./service.ts";

/** A week in town as the GM agreed to it. Everyone in it is named by id. */
export interface Bill {
  /** The world's time as it starts. */
  from: number;
  /** Who spends it there, and which of their ailments is to be cured, if any. */
  guests: { id: string; cure: string }[];
  charges: Settled[];
}

/** The living party, with any hirelings whom they left behind and still pay. Each is listed after their employer. */
export function townGuests(): Character[] {
  const guests = allCharacters().filter((character) => {
    const employer = employerOf(character);
    return !isDead(character) && (!isElsewhere(character) || (employer !== null && !isElsewhere(employer)));
  });
  const isHired = (guest: Character): number => Number(payerFor(guest) !== guest);
  return guests.sort((a, b) => byName(payerFor(a), payerFor(b)) || isHired(a) - isHired(b));
}

/** A status on a module's effect is that module's to end. */
export function ailmentsFor(character: Character, time: number): Map<string, Cause[]> {
  return ailmentsOf(
    causesOf(character).filter(({ id }) => !id.startsWith(FOREIGN)),
    time,
  );
}

function payerFor(guest: Character): Character {
  return employerOf(guest) ?? guest;
}

/** A hireling lives on their wages, and a statue on nothing. */
function chargesFor(guest: Character, cure: string, from: number): Charge[] {
  const to = { whom: guest.id ?? "", payer: payerFor(guest).id ?? "" };
  const charges: Charge[] = cure ? [{ ...to, kind: "cure", price: CURE }] : [];
  if (employerOf(guest)) charges.push({ ...to, kind: "wages", price: owedTo(guest, from + WEEK).price });
  else if (!guest.system.hireling && !is(guest.statuses, "invulnerable"))
    charges.push({ ...to, kind: "upkeep", price: UPKEEP });
  return charges;
}

/** What a week that started now would cost, and who would pay. `cures` names an ailment by its bearer's id. */
export function billFor(cures: ReadonlyMap<string, string>, shared: boolean): Bill {
  const from = game.time.worldTime;
  const guests = townGuests().map((guest) => {
    const cure = cures.get(guest.id ?? "") ?? "";
    return { guest, cure: ailmentsFor(guest, from).has(cure) ? cure : "" };
  });
  const payers = guests.map(({ guest }) => payerFor(guest)).filter((payer) => !isDead(payer));
  const purses = new Map(payers.map((payer) => [payer.id ?? "", moneyOf(payer)]));
  const charges = guests.flatMap(({ guest, cure }) => chargesFor(guest, cure, from));
  return {
    from,
    guests: guests.map(({ guest, cure }) => ({ id: guest.id ?? "", cure })),
    charges: settleCharges(charges, purses, shared),
  };
}

export function chargeOf({ charges }: Bill, whom: string | null, kind: Charge["kind"]): Settled | undefined {
  return charges.find((charge) => charge.whom === whom && charge.kind === kind);
}

export function isUnpaid(bill: Bill, whom: string | null, kind: Charge["kind"]): boolean {
  return chargeOf(bill, whom, kind)?.paidBy === null;
}
