import { abilityScore, type CheckBonus } from "../data/actor/loadout.ts";
import { isCreature, type Creature } from "../data/guards.ts";
import { rollDice } from "../dice/rolling.ts";
import { signed, t } from "../i18n.ts";
import { warn } from "../notifications.ts";
import { once } from "../once.ts";
import { ABILITIES } from "../rules/creature.ts";
import { MAX_SAVE_DC, resistDie, resists } from "../rules/resisting.ts";
import { passesAbilityCheck } from "../rules/wounds.ts";
import { postNotice } from "./notice.ts";

/** Warns when the answer is no. */
function mayRoll(actor: unknown): actor is Creature {
  const may = isCreature(actor) && actor.isOwner;
  if (!may) warn("Check.notOwner");
  return may;
}

/** A d20 at or under the score. Gives whether it passed, or null when nothing was rolled. */
export async function rollCheck(
  actor: unknown,
  abilityKey: string,
  help?: CheckBonus,
): Promise<boolean | null> {
  const key = ABILITIES.find((each) => each === abilityKey);
  if (!key) warn("Check.badAbility", { given: abilityKey, known: ABILITIES.join(", ") });
  if (!key || !mayRoll(actor)) return null;
  return once(`check ${actor.uuid} ${key}`, () => postCheck(actor, key, help));
}

async function postCheck(
  actor: Creature,
  key: (typeof ABILITIES)[number],
  help?: CheckBonus,
): Promise<boolean> {
  const score = abilityScore(actor, key) + (help?.bonus ?? 0);
  const roll = await rollDice("1d20");
  const passed = passesAbilityCheck(roll.total, score);
  await postNotice({
    actor,
    title: t("Check.title", { ability: t(`Ability.${key}.name`) }),
    icon: "fa-solid fa-dice-d20",
    roll,
    verdict: t(passed ? "Check.passed" : "Check.failed"),
    tone: passed ? "good" : "bad",
    text: [
      t("Check.needs", { score }),
      help && t("Classes.Check.added", { ...help, bonus: signed(help.bonus) }),
    ]
      .filter(Boolean)
      .join(" "),
  });
  return passed;
}

/** The resist die, meeting the DC. Gives whether it saved, or null when the save was refused. */
export async function rollSave(actor: unknown, dc: number, against = ""): Promise<boolean | null> {
  const isDc = Number.isInteger(dc) && dc >= 1 && dc <= MAX_SAVE_DC;
  if (!isDc) warn("Save.badDc", { given: dc, max: MAX_SAVE_DC });
  if (!isDc || !mayRoll(actor)) return null;
  return once(`save ${actor.uuid} ${dc} ${against}`, () => postSave(actor, dc, against.trim()));
}

async function postSave(actor: Creature, dc: number, threat: string): Promise<boolean> {
  const title = threat ? t("Save.titleAgainst", { against: threat }) : t("Save.title");
  const heading = { actor, title, icon: "fa-solid fa-shield-heart" };
  const die = resistDie(actor.system, threat);
  if (die === 0) {
    await postNotice({ ...heading, verdict: t("Save.immune"), tone: "good" });
    return true;
  }
  const roll = await rollDice(`1d${die}`);
  const saved = resists(roll.total, dc);
  await postNotice({
    ...heading,
    roll,
    verdict: t(saved ? "Save.saved" : "Save.failed"),
    tone: saved ? "good" : "bad",
    text: t("Save.needs", { dc }),
  });
  return saved;
}
