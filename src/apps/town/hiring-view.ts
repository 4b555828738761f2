import { loadOf } from "../../data/actor/encumbrance.ts";
import { isActorOfType, type Character } from "../../data/guards.ts";
import { decimal, t } from "../../i18n.ts";
import { allCharacters, isElsewhere } from "../../play/exploring/party.ts";
import { advanceFor, hiringRefusal } from "../../play/town/hire.ts";
import {
  canEmploy,
  HIRELINGS_PACK,
  hirelingsOf,
  isForHire,
  loyaltyUnder,
} from "../../play/town/hirelings.ts";
import { moneyOf } from "../../play/town/purse.ts";
import { owedTo } from "../../play/town/service.ts";
import { priceText } from "../../play/treasure/money-text.ts";
import { mostHirelings, wagesFor } from "../../rules/hirelings.ts";
import { gistOf } from "../common/text.ts";

/** Those whom the user may hire for, or who have hirelings to see to. The party comes first. */
export function employers(): Character[] {
  return allCharacters()
    .filter((character) => character.isOwner && (canEmploy(character) || hirelingsOf(character).length > 0))
    .sort((a, b) => Number(isElsewhere(a)) - Number(isElsewhere(b)));
}

/** The list, cheapest first. */
export async function loadList(): Promise<Character[]> {
  const listed: unknown[] = (await game.packs.get(HIRELINGS_PACK)?.getDocuments()) ?? [];
  return listed
    .filter((actor) => isActorOfType(actor, "character"))
    .sort((a, b) => advanceFor(a) - advanceFor(b));
}

/** Only a GM can make an actor, or hand one over. */
export function hiringObstacle(employer: Character, who: Character): string | null {
  const refusal = game.users.activeGM ? hiringRefusal(game.user, employer, who) : "needsGm";
  return refusal && t(`Refusal.${refusal}`);
}

function rowOf(hireling: Character): object {
  const { hp, hireling: terms } = hireling.system;
  const { used, capacity } = loadOf(hireling);
  const mayRead = hireling.testUserPermission(game.user, "OBSERVER");
  return {
    uuid: hireling.uuid,
    name: hireling.name,
    img: hireling.img,
    numbers: mayRead ? t("Hiring.numbers", { ...hp, free: decimal(Math.max(0, capacity - used)) }) : "",
    wage: t("Hiring.aDay", { price: priceText(wagesFor(terms?.wage ?? 0, 1)) }),
    typedWage: game.user.isGM && !hireling.pack ? { value: terms?.wage } : null,
  };
}

function servingRow(hireling: Character): object {
  const { price } = owedTo(hireling);
  return { ...rowOf(hireling), pay: price > 0 ? t("Hiring.pay", { price: priceText(price) }) : "" };
}

export function hiringView(employer: Character | undefined, list: readonly Character[]): object {
  if (!employer) return {};
  const serving = hirelingsOf(employer);
  const local = allCharacters().filter((character) => isForHire(character, game.user));
  const choices = employers().map(({ id, name }) => ({ id, name, chosen: id === employer.id }));
  return {
    employer: employer.name,
    employers: choices.length > 1 ? choices : null,
    standing: t("Hiring.standing", {
      purse: priceText(moneyOf(employer)),
      loyalty: loyaltyUnder(employer),
      count: serving.length,
      most: mostHirelings(employer.system.abilities.cha),
    }),
    serving: serving.map(servingRow),
    forHire: [...local, ...list].map((who) => ({
      ...rowOf(who),
      gist: gistOf(who.system.description),
      advance: priceText(advanceFor(who)),
      obstacle: hiringObstacle(employer, who),
    })),
  };
}
