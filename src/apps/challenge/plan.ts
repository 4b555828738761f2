import type { Creature } from "../../data/guards.ts";
import { MOST_HOURS } from "../../data/message/challenge.ts";
import { t } from "../../i18n.ts";
import { isCarriedType, materialsOf } from "../../play/challenge/crafting.ts";
import type { ChallengePlan } from "../../play/challenge/roll.ts";
import { challengerObstacle, type ChallengeTerms } from "../../play/challenge/terms.ts";
import { includesWord } from "../../rules/coverage.ts";
import { LADDER } from "../../rules/dice.ts";
import { textIn } from "../common/input.ts";

interface Pattern {
  uuid: string;
  name: string;
  type: string;
}

/** Everything that can be carried and that the user can see. The world's own come first. */
export function patterns(): Pattern[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const own = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  return [...own, ...packs.flatMap((pack) => pack.index.contents as unknown as Pattern[])].filter(
    ({ type }) => isCarriedType(type),
  );
}

/** The plan that the form describes, or what is wrong with it, in words. */
export function readPlan(
  form: FormData,
  actor: Creature | null,
  terms: ChallengeTerms,
): ChallengePlan | string {
  const obstacle = challengerObstacle(actor, terms);
  if (obstacle) return obstacle;

  const materials: ChallengePlan["materials"] = [];
  for (const { id, name, system } of actor ? materialsOf(actor) : []) {
    const typed = textIn(form, `material-${id}`) || "0";
    const planned = /^\d+$/.test(typed) ? Number(typed) : Infinity;
    if (planned > system.quantity) return t("Challenge.Obstacle.badAmount", { name, max: system.quantity });
    if (planned > 0) materials.push({ id: id ?? "", name, planned });
  }
  const hours = Number(textIn(form, "hours").replace(",", "."));
  if (!(hours >= 0 && hours <= MOST_HOURS)) return t("Challenge.Obstacle.badHours", { max: MOST_HOURS });
  const dice = terms.dice.map(({ name, size }, index) => ({
    name,
    size: LADDER.find((rung) => `${rung}` === textIn(form, `die-${index}`)) ?? size,
  }));
  const wanted = textIn(form, "product");
  const { name = wanted, uuid = "" } =
    patterns().find((pattern) => includesWord([pattern.name], wanted)) ?? {};
  return { ...terms, dice, materials, hours, product: { name, uuid } };
}
