import type { Character } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { heirOf, needsHeir } from "../../play/town/heir.ts";
import { canEmploy, employerOf, hirelingsOf, isDead, loyaltyUnder } from "../../play/town/hirelings.ts";

/** "Hired by Brann · Loyalty 8". Blank for an adventurer. */
export function serviceText(character: Character): string {
  const employer = employerOf(character);
  if (!employer) return character.system.hireling ? t("Hiring.outOfWork") : "";
  return t("Hiring.hiredBy", { name: employer.name, loyalty: loyaltyUnder(employer) });
}

/** What a character's sheet says of hirelings and heirs. */
export function householdView(character: Character): object {
  const hired = hirelingsOf(character).map(({ name }) => name);
  const heir = isDead(character) && heirOf(character);
  return {
    hires: canEmploy(character) || hired.length > 0 || employerOf(character) !== null,
    service:
      hired.length > 0
        ? t("Hiring.employs", { names: game.i18n.getListFormatter().format(hired) })
        : serviceText(character),
    needsHeir: needsHeir(character),
    heir: heir ? t("Heir.carriesOn", { name: heir.name }) : "",
  };
}
