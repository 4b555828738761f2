import { isItemOfType, type ItemOf } from "../../../data/guards.ts";
import { signed, t } from "../../../i18n.ts";
import { isLight, usualLightFor } from "../../../play/exploring/flames.ts";
import { coveredPoints, FULL_COVERAGE, hasRegions } from "../../../rules/coverage.ts";
import { DAMAGE_TYPES } from "../../../rules/strike.ts";
import { currentRuleset, currentRulesetId } from "../../../settings.ts";
import { challengeView } from "../../challenge/sheet-view.ts";
import { fieldView, rowsView, typedDrView, type FieldView } from "../../common/field-view.ts";
import { figureView } from "./figure.ts";
import { grantsView } from "./grants.ts";
import { summaryOf, twoDecimals } from "./rows.ts";

/** A path under `system`, a finished control, or false for one that doesn't apply. */
type Wanted = string | FieldView | false;

const CARRIED = ["quantity", "slots", "price"];
const RULES_WITH_A_NUMBER = ["mightyManeuvers", "extraAttacks", "rage", "mightyRage", "extraOpportunity"];

function lightFields(item: ItemOf<"gear">): FieldView[] {
  const usual = isLight(item) ? Object.entries(usualLightFor(item)) : [];
  return usual.map(([key, placeholder]) => fieldView(item, `light.${key}`, { placeholder, span: 2 }));
}

/** An item's fields for the ruleset in play, by section. Those left out keep their values. */
function sectionsOf(item: Item.Implementation): Record<string, Wanted[]> {
  const { activeDefense } = currentRuleset();
  const wide = (path: string): FieldView => fieldView(item, path, { span: 2 });
  const damageType = (): FieldView => fieldView(item, "damageType", { suggestions: DAMAGE_TYPES });
  const carried = [
    ...CARRIED,
    item.type !== "gear" && "equipped",
    (item.type === "armor" || item.type === "shield") && "broken",
    item.parent?.type !== "character" && "reward",
  ];

  if (isItemOfType(item, "weapon")) {
    const dice = [
      !activeDefense && "penetration",
      "damageDie",
      currentRulesetId() === "simple" && "flatDamage",
    ];
    const plus = fieldView(item, "bonus", { value: signed(item.system._source.bonus) });
    const routine = item.parent?.type === "character" ? [] : ["count", "routine"];
    const attack = [
      ...dice,
      activeDefense && "formula",
      plus,
      damageType(),
      "range",
      ...routine,
      wide("tags"),
    ];
    return { attack: [...attack, "properties", "magic", "harmless", "broken"], carried };
  }
  if (isItemOfType(item, "armor")) {
    const defense = fieldView(item, "defense", {
      label: t("Sheet.Stat.defense"),
      hint: t("Sheet.Hint.armorDefense"),
    });
    if (!activeDefense) return { protection: [defense], carried };
    const factor = !hasRegions(item.system.coverage) && "coverage.factor";
    return { protection: ["dr", "spellFailure", factor, typedDrView(item)], carried };
  }
  if (isItemOfType(item, "shield")) {
    return { protection: activeDefense ? ["parryBonus", "extraParries", wide("tower")] : [], carried };
  }
  if (isItemOfType(item, "feature")) {
    const checks = rowsView(item, "checks", (row) => [
      fieldView(item, `${row}.bonus`),
      fieldView(item, `${row}.to`, { span: 3 }),
    ]);
    return {
      rule: [wide("key"), RULES_WITH_A_NUMBER.includes(item.system.key) && "value"],
      gives: [wide("resistsWell"), checks],
    };
  }
  if (isItemOfType(item, "class")) {
    const key = fieldView(item, "key", { label: t("Sheet.Field.classKey"), hint: t("Sheet.Hint.classKey") });
    const attack = wide(activeDefense ? "attackPerLevel" : "stepsPenetration");
    return {
      progress: ["level", "hpBase", "hpPerLevel", key, attack],
      limits: [wide("forbidsArmor"), wide("forbidsShield"), wide("armorLimit")],
      spells: [wide("spells.first"), wide("spells.perLevel")],
    };
  }
  return isItemOfType(item, "gear")
    ? {
        carried: [...carried, "kind", "valuable", item.system.valuable && "counted"],
        light: lightFields(item),
      }
    : {};
}

function coverageView(item: ItemOf<"armor">): object {
  const { coverage, dr } = item.system._source;
  const points = coveredPoints(coverage);
  const factor = Math.floor(points);
  const note = factor >= FULL_COVERAGE ? "full" : points > factor ? "rounded" : "click";
  return {
    figure: figureView((side, region) => (coverage[side].includes(region) ? dr : null), true),
    factor,
    note: t(`Sheet.Coverage.${note}`, { points: twoDecimals(points) }),
  };
}

export async function itemDetails(item: Item.Implementation): Promise<object> {
  const coverage = isItemOfType(item, "armor") && currentRuleset().activeDefense ? coverageView(item) : null;
  const sections = Object.entries(sectionsOf(item)).map(([id, wanted]) => ({
    title: t(`Sheet.Section.${id}`),
    fields: wanted
      .filter((one) => one !== false)
      .map((one) => (typeof one === "string" ? fieldView(item, one) : one)),
  }));
  return {
    subtitle: [game.i18n.localize(`TYPES.Item.${item.type}`), summaryOf(item)].filter(Boolean).join(" · "),
    coverage,
    sections: sections.filter(({ fields }) => fields.length),
    challenge: isItemOfType(item, "challenge") ? await challengeView(item) : null,
    grants: isItemOfType(item, "class") ? await grantsView(item) : null,
  };
}
