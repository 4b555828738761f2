import { SYSTEM_ID } from "../../constants.ts";
import type { Swing } from "../../data/message/attack.ts";
import type { CardData } from "../../data/message/card.ts";
import { t } from "../../i18n.ts";
import { isFumble } from "../../rules/attack.ts";
import { isCondition, ruleOf } from "../../rules/condition-table.ts";
import { afflict } from "../../rules/fight/afflict.ts";
import type { Arena } from "../../rules/fight/arena.ts";
import { lose, remaining } from "../../rules/fight/belongings.ts";
import type { Participant } from "../../rules/fight/participant.ts";
import { attackIn, attackOf, outcomeOf } from "../attack/read-card.ts";

const FUMBLE_TABLE = "Compendium.pennetra.tables.RollTable.LKtLV4egbWejJkaI";

async function drawFumble(): Promise<Pick<Swing, "fumble" | "fumbleEffect">> {
  const table: unknown = await fromUuid(FUMBLE_TABLE);
  const [result] = table instanceof RollTable ? (await table.roll()).results : [];
  const description = new DOMParser().parseFromString(result?.description ?? "", "text/html").body
    .textContent;
  const condition = result?.getFlag(SYSTEM_ID, "condition") ?? "";
  return {
    fumble: [result?.name, description.trim()].filter(Boolean).join(": ") || t("Card.fumbleByGm"),
    fumbleEffect: result?.getFlag(SYSTEM_ID, "breaksWeapon") ? "broken" : condition,
  };
}

/** Fills in each swing's fumble, whatever its author wrote there. */
export async function drawFumbles(data: CardData): Promise<void> {
  for (const attack of data.actions.flatMap((action) => attackIn(data, action) ?? [])) {
    for (const swing of attack.swings) {
      const fumbled = isFumble(attackOf(attack, swing), swing.results, outcomeOf(attack, swing));
      Object.assign(swing, fumbled ? await drawFumble() : { fumble: "", fumbleEffect: "" });
    }
  }
}

/** A fist can't be broken or dropped, and the fumble table says what happens instead. */
export function sufferFumble(arena: Arena, attacker: Participant, weaponId: string, effect: string): void {
  const weapon = remaining(attacker).find(({ id }) => id === weaponId);
  if (effect === "broken")
    return weapon ? lose(arena, attacker, weapon, "break") : afflict(arena, attacker, "dazed");
  if (ruleOf(effect).dropsWeapon) afflict(arena, attacker, weapon ? effect : "prone", { what: weaponId });
  else if (isCondition(effect)) afflict(arena, attacker, effect);
}
