import { rollDice } from "../../dice/rolling.ts";
import type { LoyaltyDue } from "../../documents/flags.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { moraleBreaks } from "../../rules/round.ts";
import { routOf } from "../actions/monster.ts";
import { askWriter } from "../card/requests.ts";
import { postNotice } from "../notice.ts";
import { characterWithId, employerOf, loyaltyUnder } from "./hirelings.ts";

/** The result takes the prompt's place. One who breaks in danger is the GM's to rout, and one who is unpaid leaves. */
export async function rollLoyalty(prompt: ChatMessage.Implementation, due: LoyaltyDue): Promise<void> {
  if (!game.messages.has(prompt.id ?? "")) return;
  const hireling = characterWithId(due.hireling);
  const employer = hireling && employerOf(hireling);
  await prompt.delete();
  if (!hireling || !employer) return warn("Refusal.notInService");
  const [roll, score] = [await rollDice("2d6"), loyaltyUnder(employer)];
  const breaks = moraleBreaks(roll.total, score);
  const isUnpaid = due.reason === "unpaid";
  await postNotice({
    actor: hireling,
    title: t("Loyalty.title", { score }),
    icon: "fa-solid fa-handshake",
    roll,
    verdict: t(breaks ? "Loyalty.breaks" : "Loyalty.holds"),
    tone: breaks ? "bad" : "good",
    text: t(`Loyalty.Reason.${due.reason}`, { name: hireling.name, employer: employer.name }),
    flags: routOf(breaks && !isUnpaid ? [hireling] : []),
  });
  if (breaks && isUnpaid) await askWriter("dismiss", { hireling: due.hireling }, [hireling]);
}
