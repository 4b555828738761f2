import { SYSTEM_ID } from "../../constants.ts";
import { isItemOfType, type AttackCard, type Creature } from "../../data/guards.ts";
import type { Swing } from "../../data/message/attack.ts";
import { setCondition } from "../../documents/conditions.ts";
import { renewCondition } from "../../documents/durations.ts";
import { t } from "../../i18n.ts";
import { isFumble } from "../../rules/attack.ts";
import { HARMFUL_CONDITIONS } from "../../rules/conditions.ts";
import { attackDataOf, attackOf, outcomeOf } from "../attack/read-card.ts";
import { actorOf } from "../card/figures.ts";
import { updateCard } from "./update-card.ts";

const FUMBLE_TABLE = "Compendium.pennetra.tables.RollTable.LKtLV4egbWejJkaI";

async function drawFumble(): Promise<Pick<Swing, "fumble" | "fumbleEffect">> {
  const table: unknown = await fromUuid(FUMBLE_TABLE);
  const [result] = table instanceof RollTable ? (await table.roll()).results : [];
  const description = new DOMParser().parseFromString(result?.description ?? "", "text/html").body
    .textContent;
  const condition = HARMFUL_CONDITIONS.find((id) => id === result?.getFlag(SYSTEM_ID, "condition"));
  return {
    fumble: [result?.name, description.trim()].filter(Boolean).join(": ") || t("Card.fumbleByGm"),
    fumbleEffect: result?.getFlag(SYSTEM_ID, "breaksWeapon") ? "broken" : (condition ?? ""),
  };
}

async function suffer(attacker: Creature, weapon: unknown, effect: Swing["fumbleEffect"]): Promise<void> {
  const held =
    isItemOfType(weapon, "weapon") && !weapon.system.properties.includes("natural") ? weapon : null;
  // A fist can't be broken or dropped, and the table says what happens instead.
  if (effect === "broken")
    await (held ? held.update({ system: { broken: true } }) : setCondition(attacker, "dazed"));
  else if (effect === "disarmed")
    await (held?.id ? setCondition(attacker, effect, { weapon: held.id }) : setCondition(attacker, "prone"));
  else if (effect) await setCondition(attacker, effect);
}

/** What the dice do to the attacker: a drunk's fumble, and the Guard die. */
export async function settleAttackerEffects(card: AttackCard): Promise<void> {
  const data = attackDataOf(card);
  const fumbled = data.swings.filter((swing) =>
    isFumble(attackOf(data, swing), swing.results, outcomeOf(data, swing)),
  );
  const undrawn = fumbled.filter(({ fumble }) => !fumble);
  for (const swing of undrawn) Object.assign(swing, await drawFumble());
  // Kept before it is acted on, so that a retry doesn't draw again.
  if (undrawn.length) await updateCard(card, { state: "asking", swings: data.swings });

  const attacker = actorOf(data.source);
  if (!attacker) return;
  for (const { fumbleEffect } of fumbled)
    await suffer(attacker, attacker.items.get(data.item.id), fumbleEffect);
  if (data.swings.some((swing) => outcomeOf(data, swing).guard)) await renewCondition(attacker, "guarding");
}
