import { weaponOf } from "../../data/actor/combat-numbers.ts";
import { t } from "../../i18n.ts";
import { weaponWith, type Field } from "../../play/turn/field.ts";
import type { MonsterPlan } from "../../play/turn/plan.ts";
import { targetsIn } from "../../play/turn/spread.ts";
import type { Turn } from "../../rules/tactics/choose.ts";
import type { Combatant } from "../../rules/tactics/combatant.ts";
import type { ReadyWeapon } from "../../rules/tactics/stat-line.ts";
import type { Means } from "../../rules/tactics/outlook.ts";
import { useOf } from "../../rules/tactics/uses.ts";

// The two menus of a monster's row. Each starts with a blank value, which leaves the choice to the monster.

export interface Option {
  value: string;
  label: string;
  selected?: boolean;
  disabled?: boolean;
}

/** What it does with its action: a power, or the weapons that have someone to strike. */
function meansIn({ uses, attacks }: Turn): Means[] {
  return [
    ...uses.flatMap(({ held }) => (held.power.free ? [] : held)),
    ...new Set(attacks.map(({ readied }) => readied)),
  ];
}

/** "2 × Claw, Bite" */
function nameOf({ member, turn }: MonsterPlan, field: Field, means: readonly Means[]): string {
  const weaponName = (readied: ReadyWeapon): string => {
    const { name } = weaponOf(weaponWith(member.actor, readied.item));
    const isThrown = turn.attacks.some(
      (each) => each.readied === readied && field.throwsAt(turn.who, each.target, readied.item),
    );
    const used = isThrown ? t("Turn.Plan.thrown", { name }) : name;
    return readied.count > 1 ? t("Turn.Plan.times", { count: readied.count, name: used }) : used;
  };
  return means.map((each) => ("power" in each ? each.power.name : weaponName(each))).join(", ");
}

/** While the monster chooses, the first option says what it has chosen, and isn't listed again. */
export function deedOptions(part: MonsterPlan, field: Field, wished: string): Option[] {
  const { turn, state } = part;
  const { who } = turn;
  const chosen = meansIn(turn);
  if (chosen.length === 0) return [{ value: "", label: t(`Turn.Plan.${state}`) }];
  const isChosen = (means: readonly Means[]): boolean => means.some((each) => chosen.includes(each));
  const reachesAnyone = (readied: ReadyWeapon): boolean =>
    field.enemies.some((enemy) => !enemy.out && field.reaches(who, enemy, readied));
  const routines = who.statLine.routines.map((means) => ({ means, isOpen: means.some(reachesAnyone) }));
  const powers = who.statLine.actions.map((held) => ({
    means: [held],
    isOpen: useOf(who, held, field.outlook) !== null,
  }));
  const all = [...routines, ...powers].map(({ means, isOpen }) => {
    const selected = isChosen(means);
    const label = nameOf(part, field, selected ? chosen : means);
    return { value: means[0]?.item ?? "", label, selected, disabled: !isOpen && !selected };
  });
  if (all.some(({ value, selected }) => selected && wished && value === wished))
    return [{ value: "", label: t("Turn.Plan.itsChoice") }, ...all];
  return [{ value: "", label: nameOf(part, field, chosen) }, ...all.filter(({ selected }) => !selected)];
}

/** Those out of its reach are listed, and can't be chosen. */
export function targetOptions({ turn }: MonsterPlan, field: Field, wished: string): Option[] {
  const { who } = turn;
  const nameFor = (enemy: Combatant): string => field.memberOf(enemy).stored.name;
  const aimable = who.statLine.actions.filter(({ power }) => power.to === "targets" || power.to === "other");
  const means = [...who.statLine.routines.flat(), ...aimable];
  const targets = targetsIn(turn);
  const isObeyed = targets.some(({ id }) => id === wished);
  const enemies = field.enemies
    .filter(({ lifeless }) => !lifeless)
    .map((enemy): Option => {
      const isNear = means.some((each) => field.reaches(who, enemy, each));
      const remark = !isNear ? "outOfReach" : enemy.hp === 0 ? "down" : enemy.helpless ? "helpless" : "";
      const label = remark ? t(`Turn.Plan.Target.${remark}`, { name: nameFor(enemy) }) : nameFor(enemy);
      return { value: enemy.id, label, selected: isObeyed && enemy.id === wished, disabled: !isNear };
    });
  const own = isObeyed ? t("Turn.Plan.itsChoice") : targets.map(nameFor).join(", ") || t("Turn.Plan.nobody");
  const isListed = ({ value }: Option): boolean =>
    isObeyed || targets.length !== 1 || targets[0]?.id !== value;
  return [{ value: "", label: own }, ...enemies.filter(isListed)];
}
