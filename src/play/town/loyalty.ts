import { stands } from "../../data/actor/causes.ts";
import { isActorOfType, type Character } from "../../data/guards.ts";
import { combatOf } from "../../documents/round-uses.ts";
import { t } from "../../i18n.ts";
import { hpAfter, type Entry } from "../../rules/ledger.ts";
import { isElsewhere } from "../exploring/party.ts";
import { postNotice } from "../notice.ts";
import { noticeId, type Chore } from "../round/step.ts";
import { addDuty } from "../writer/index.ts";
import { stopIfSuperseded } from "../writer/leader.ts";
import { whileItExists } from "../writer/writes.ts";
import { employerOf, isDead, ownershipUnder } from "./hirelings.ts";

// An occasion for a loyalty check is "fell", "hurt.<combat>" or "unpaid.<paydays missed>". Each is read off the
// world as it stands, so an Undo takes it away, and its prompt with it.

function woundsIn(combat: string, { system }: Character): Entry[] {
  return system.ledger.filter(({ fight, lost, undone }) => combat && fight === combat && lost > 0 && !undone);
}

function occasionsFor(hireling: Character): string[] {
  const employer = employerOf(hireling);
  if (!employer) return [];
  const combat = combatOf(hireling)?.id ?? "";
  const missed = hireling.system.hireling?.missed ?? 0;
  // An employer who is raised and falls again in one fight has fallen once.
  const hasFallen =
    employer.system.hp.value === 0 ||
    isDead(employer) ||
    woundsIn(combat, employer).some((wound) => hpAfter(wound) === 0);
  return [
    ...(hasFallen && !isElsewhere(hireling) ? ["fell"] : []),
    ...(woundsIn(combat, hireling).length > 0 ? [`hurt.${combat}`] : []),
    ...(missed > 0 ? [`unpaid.${missed}`] : []),
  ];
}

function reasonOf(occasion: string): string {
  return occasion.split(".")[0] ?? "";
}

function promptFor(hireling: Character, occasion: string): ChatMessage.Implementation | undefined {
  return game.messages.get(noticeId(hireling, reasonOf(occasion)));
}

async function ask(hireling: Character, occasion: string): Promise<void> {
  const reason = reasonOf(occasion);
  await postNotice({
    id: noticeId(hireling, reason),
    title: t("Loyalty.due"),
    icon: "fa-solid fa-handshake",
    text: t(`Loyalty.Reason.${reason}`, { name: hireling.name, employer: employerOf(hireling)?.name ?? "" }),
    flags: { pennetra: { loyaltyDue: { hireling: hireling.id ?? "", reason } } },
    mode: "gm",
  });
}

function loyaltyChores(hireling: Character): Chore[] {
  const asked = hireling.flags.pennetra?.loyaltyAsked ?? [];
  // A hireling who is out of the fight gets no new prompt, and an open one is withdrawn until they are back. A check
  // that was rolled stays on record.
  const loyaltyAsked = occasionsFor(hireling).filter(
    (occasion) => stands(hireling) || (asked.includes(occasion) && !promptFor(hireling, occasion)),
  );
  if (loyaltyAsked.join() === asked.join()) return [];
  const review = async (): Promise<void> => {
    for (const occasion of asked)
      if (!loyaltyAsked.includes(occasion)) await promptFor(hireling, occasion)?.delete();
    stopIfSuperseded();
    for (const occasion of loyaltyAsked)
      if (!asked.includes(occasion) && !promptFor(hireling, occasion)) await ask(hireling, occasion);
    await whileItExists(hireling, () => hireling.update({ flags: { pennetra: { loyaltyAsked } } }));
  };
  return [review];
}

function everyHireling(): Character[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter((actor) => isActorOfType(actor, "character")).filter(({ system }) => system.hireling);
}

/** Has the writer tell the GMs of any check that has come due, and take back any that no longer is. */
export const lookAtLoyalty = addDuty({
  isDue: () => everyHireling().flatMap(loyaltyChores).length > 0,
  async run() {
    for (const chore of everyHireling().flatMap(loyaltyChores)) await chore();
  },
});

/** Whoever is given a character is given its hirelings. */
export async function handOverHirelings(employer: unknown): Promise<void> {
  for (const hireling of everyHireling()) {
    const own = employerOf(hireling);
    if (own && own === employer) await hireling.update({ ownership: ownershipUnder(own, hireling) });
  }
}
