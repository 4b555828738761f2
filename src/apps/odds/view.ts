import { weaponOf } from "../../data/actor/combat-numbers.ts";
import { itemsOfType } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { RULESETS } from "../../rules/attack.ts";
import { USUAL_DEFENSES } from "../../rules/defense.ts";
import { RULESET_IDS } from "../../rules/rulesets/ruleset.ts";
import type { Comparables } from "./catalogue.ts";
import { chartOf } from "./chart.ts";
import { cellsOf, MEASURES, strikesTwo, SWITCHES, type ComparisonSettings } from "./comparison.ts";
import { diceOf, MAX_ROWS, readableCreatures, stockName, type Contender } from "./rows.ts";

type Named = { uuid: string | null; name: string };

/** A select's options, in groups. */
function menuOf(chosen: string, groups: Record<string, readonly Named[]>): object[] {
  return Object.entries(groups)
    .filter(([, options]) => options.length > 0)
    .map(([key, options]) => ({
      label: t(`Odds.Group.${key}`),
      options: options.map(({ uuid, name }) => ({ value: uuid, name, chosen: uuid === chosen })),
    }));
}

function controlsOf(
  contender: Contender,
  { characters, weapons }: Comparables,
  actors: readonly Named[],
): object {
  const { row, actor, weapon, isStock, canRage } = contender;
  const classes = characters.map((stock) => ({ uuid: stock.key, name: stockName(stock.actor, stock.level) }));
  // A token's own actor is in no directory.
  const unlisted = isStock || actors.includes(actor) ? [] : [actor];
  const borrowed = weapon?.actor && weapon.actor !== actor ? [weapon] : [];
  const held = [...borrowed, ...itemsOfType(actor, "weapon"), { uuid: "", name: t("Unarmed") }];
  return {
    who: menuOf(row.who, { classes, actors: [...unlisted, ...actors] }),
    weapons: menuOf(weapon?.uuid ?? "", { held, weapons }),
    rulesets: RULESET_IDS.map((id) => ({ id, name: t(`Ruleset.${id}`), chosen: id === row.ruleset })),
    traits: [...(isStock ? (["strong"] as const) : []), ...(canRage ? (["raging"] as const) : [])].map(
      (id) => ({
        id,
        label: t(`Odds.Trait.${id}`),
        on: row[id],
      }),
    ),
    dice: diceOf(contender),
  };
}

/** All that the odds window shows. `wanted` is the column that is charted. */
export function oddsView(
  contenders: readonly Contender[],
  catalogue: Comparables,
  chosen: ComparisonSettings,
  wanted: number,
): object {
  // One suit differs from another of its Defense only under Dodge & Parry.
  const showsDodge = contenders.some(({ row }) => RULESETS[row.ruleset].activeDefense);
  const terms = showsDodge ? chosen : { ...chosen, armor: undefined };
  const column = terms.armor ? wanted : Math.min(wanted, USUAL_DEFENSES.length - 1);
  const table = contenders.map((contender) => cellsOf(contender, terms));
  const highest = Math.max(...table.flat().map(({ value }) => value ?? 0));
  const hottest = terms.measure === "hit" ? 1 : highest || 1;
  const actors = readableCreatures();
  const mixed = new Set(contenders.map(({ row }) => row.ruleset)).size > 1;
  const names = contenders.map(({ name, weapon, row }) =>
    [name, weaponOf(weapon).name, ...(mixed ? [t(`Ruleset.${row.ruleset}`)] : [])].join(" · "),
  );
  const columns = [
    ...USUAL_DEFENSES.map((defense) => ({
      defense,
      name: t(`Attack.Prompt.defense${defense}`),
      isArmor: false,
    })),
    ...(terms.armor ? [{ defense: terms.armor.system.defense, name: terms.armor.name, isArmor: true }] : []),
  ].map((each, index) => ({
    ...each,
    title: t("Odds.column", { name: each.name, defense: each.defense }),
    charted: index === column,
  }));

  return {
    measure: terms.measure,
    measures: MEASURES.map((id) => ({ id, label: t(`Odds.Measure.${id}`), on: id === terms.measure })),
    switches: SWITCHES.filter((id) => id !== "resistsWell" || terms.measure === "maneuver").map((id) => ({
      id,
      label: t(`Odds.Switch.${id}.name`),
      hint: t(`Odds.Switch.${id}.hint`),
      on: terms.switches.has(id),
    })),
    showsDodge,
    dodge: terms.dodge,
    armor: catalogue.armor.map((item) => ({
      value: item.uuid,
      name: item.name,
      chosen: item === terms.armor,
    })),
    columns,
    rows: contenders.map((contender, index) => ({
      ...controlsOf(contender, catalogue, actors),
      index,
      number: index + 1,
      name: names[index],
      strikesTwo: strikesTwo(contender, terms),
      cells: table[index]?.map(({ value, text, futility }, at) => ({
        text,
        futility,
        heat: ((value ?? 0) / hottest).toFixed(3),
        charted: at === column,
      })),
    })),
    mayAdd: contenders.length < MAX_ROWS,
    mayRemove: contenders.length > 1,
    note: t(`Odds.Note.${terms.measure}`),
    chartTitle: t("Odds.chart", { name: columns[column]?.title ?? "" }),
    chart: chartOf(
      table.flatMap((cells, index) =>
        cells[column] ? { name: names[index] ?? "", cell: cells[column] } : [],
      ),
    ),
  };
}
