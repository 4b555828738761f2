import { rollDice } from "../../dice/rolling.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { moraleBreaks, type Side } from "../../rules/round.ts";
import { moraleVerdict, routOf } from "../actions/monster.ts";
import { postNotice } from "../notice.ts";
import { breakableOn } from "./morale.ts";

/** One roll for the side, read against each kind of monster on it. The result takes the prompt's place. */
export async function rollMorale(
  prompt: ChatMessage.Implementation,
  due: { combat: string; side: Side },
): Promise<void> {
  if (!game.messages.has(prompt.id ?? "")) return;
  const combat = game.combats.get(due.combat);
  const monsters = combat ? breakableOn(combat, due.side) : [];
  await prompt.delete();
  if (monsters.length === 0) return warn("Round.fightOver");
  const roll = await rollDice("2d6");
  const scores = new Map(
    monsters.map(({ name, system: { morale: score } }) => [t("Round.moraleOf", { name, score }), score]),
  );
  const rows = [...scores].map(([label, score]) => {
    const { verdict, tone } = moraleVerdict(roll.total, score);
    return { label, value: verdict, tone };
  });
  await postNotice({
    title: t("Action.morale.label"),
    icon: "fa-solid fa-flag",
    roll,
    verdict: t(`Round.side.${due.side}`),
    rows,
    flags: routOf(monsters.filter(({ system }) => moraleBreaks(roll.total, system.morale))),
    mode: "gm",
  });
}
