import { coinSlotsOf, loadOf } from "../../../data/actor/encumbrance.ts";
import { casterLevelOf, classTurningOff, isOverArmored } from "../../../data/actor/loadout.ts";
import { itemsOfType, type Character } from "../../../data/guards.ts";
import { signed, t } from "../../../i18n.ts";
import { actionsOf } from "../../../play/actions/index.ts";
import { tooHeavyFor } from "../../../play/powers/use-power.ts";
import { spellCount } from "../../../play/spells/known.ts";
import { castingDice } from "../../../rules/spells/casting.ts";
import { MAX_LEVEL } from "../../../rules/classes.ts";
import { LAST_FEATURE_LEVEL } from "../../../rules/levels.ts";
import { dieName } from "../../common/explain.ts";
import { progressOf } from "../../../play/treasure/experience.ts";
import { ABILITIES, abilityBonus } from "../../../rules/creature.ts";
import { currentRuleset } from "../../../settings.ts";
import { exploringView } from "../../exploring/view.ts";
import { maxHpField, traitSections } from "./creature.ts";
import { fieldView } from "../../common/field-view.ts";
import { talentRow, twoDecimals } from "./rows.ts";

const MOST_PIPS = 40;

function scoresView({ system }: Character): object[] {
  return ABILITIES.map((key) => {
    const stored = system._source.abilities[key];
    const score = system.abilities[key];
    return {
      key,
      label: t(`Ability.${key}.name`),
      check: t("Check.title", { ability: t(`Ability.${key}.name`) }),
      short: t(`Ability.${key}.short`),
      value: stored,
      changedTo: score === stored ? null : score,
      drained: system.drained[key] ? t("Sheet.Drained", { amount: system.drained[key] }) : "",
      bonus: currentRuleset().activeDefense ? signed(abilityBonus(score)) : "",
    };
  });
}

function loadView(actor: Character): object {
  const { used, capacity, encumbered } = loadOf(actor);
  const length = Math.min(MOST_PIPS, Math.max(capacity, Math.ceil(used)));
  return {
    text: t("Sheet.Load.slots", { used: twoDecimals(used), capacity }),
    encumbered,
    coinSlots: coinSlotsOf(actor),
    pips: Array.from({ length }, (_, slot) => ({ full: slot < used, over: slot >= capacity })),
  };
}

/** Null for one whose classes know no spells. */
function castingView(actor: Character): object | null {
  const { known, allowed, toChoose } = spellCount(actor);
  if (allowed === 0) return null;
  const dice = castingDice(casterLevelOf(actor)).map((size) => dieName(size));
  const text = [
    t("Classes.Spells.count", { known, allowed }),
    t("Classes.Spells.dice", { dice: dice.join(", ") }),
  ];
  return { text: text.join(" · "), toChoose };
}

/** Blank unless its only class has run out of features, and there is room for another level. */
function secondClassHint(actor: Character): string {
  const [only, other] = itemsOfType(actor, "class");
  if (!only || other || actor.system.level >= MAX_LEVEL) return "";
  const level = Math.max(LAST_FEATURE_LEVEL, ...only.system.grants.map((grant) => grant.level));
  return only.system.level < level ? "" : t("Classes.Second.hint", { name: only.name, level });
}

function classesView(actor: Character): object {
  const classes = itemsOfType(actor, "class");
  const features = itemsOfType(actor, "feature");
  const classOf = (item: Item.Implementation): unknown =>
    classes.find(({ system }) => system.key === item.flags.pennetra?.grantedBy);
  const actions = new Set(actionsOf(actor).map(({ id }) => id));
  const talents = [...features, ...itemsOfType(actor, "ability")];
  const levels = classes.map(({ name, system }) => `${name} ${system.level}`);
  const progress = progressOf(actor);
  return {
    subtitle: [...levels, ...(progress?.isReached ? [progress.text] : [])].join(" · ") || t("Sheet.NoClass"),
    progress,
    classes: classes.map((item) => ({
      id: item.id,
      name: item.name,
      img: item.img,
      level: item.system._source.level,
      features: talents.filter((talent) => classOf(talent) === item).map(talentRow),
    })),
    casting: castingView(actor),
    secondClass: secondClassHint(actor),
    tooHeavy: classes.filter((item) => isOverArmored(actor, item)).map(tooHeavyFor),
    // Those with a button in the action bar need no second mention on the Fight tab.
    features: features
      .filter((item) => !actions.has(item.system.key) && !classTurningOff(actor, item))
      .map(talentRow),
    otherFeatures: features.filter((feature) => !classOf(feature)).map(talentRow),
  };
}

export function characterView(actor: Character): object {
  const natural = currentRuleset().activeDefense ? [] : [fieldView(actor, "defense")];
  const body = [maxHpField(actor), ...natural, fieldView(actor, "size"), fieldView(actor, "speed")];
  return {
    ...classesView(actor),
    scores: scoresView(actor),
    load: loadView(actor),
    exploring: exploringView(actor),
    xp: fieldView(actor, "xp"),
    traits: traitSections(actor, [{ title: t("Sheet.Section.body"), fields: body }]),
  };
}
