import { isPile } from "../../data/guards.ts";
import { byName, t } from "../../i18n.ts";
import { RULESETS } from "../../rules/attack.ts";
import {
  emptySide,
  headcount,
  isAbleToFight,
  MAX_COMBATANTS,
  type Encounter,
  type Group,
} from "../../rules/forecast/encounter.ts";
import { SIDES } from "../../rules/round.ts";
import { TACTICS } from "../../rules/tactics/outlook.ts";
import type { RosterRow } from "./roster.ts";

/** Why there can be no forecast, in words; null when there can. */
export function obstacleTo(groups: readonly Group[]): string | null {
  const count = headcount(groups);
  if (count > MAX_COMBATANTS) return t("Forecast.tooMany", { count, most: MAX_COMBATANTS });
  const side = emptySide(groups);
  return side ? t(`Forecast.Side.${side}.missing`) : null;
}

export function sidesView(rows: readonly RosterRow[], { tactics }: Encounter): object[] {
  return SIDES.map((side) => {
    const own = rows.filter((row) => row.side === side);
    return {
      side,
      title: t(`Forecast.Side.${side}.title`),
      headcount: headcount(own),
      tacticLabel: t(`Forecast.Side.${side}.tactic`),
      tactics: TACTICS.map((id) => ({ id, label: t(`Forecast.Tactic.${id}`), chosen: id === tactics[side] })),
      rows: own.map((row) => ({
        ...row,
        out: !isAbleToFight(row),
        state: isAbleToFight(row) ? t("Forecast.hpOf", { hp: row.hp, max: row.maxHp }) : t("Forecast.out"),
        countLabel: t("Forecast.count", { name: row.name }),
        moveLabel: t(`Forecast.Side.${side}.leave`, { name: row.name }),
        removeLabel: t("Forecast.remove", { name: row.name }),
      })),
    };
  });
}

function assumptionsOf({
  ruleset,
  individualInitiative,
  consequences,
  morale,
  tactics,
  groups,
}: Encounter): string[] {
  const { activeDefense } = RULESETS[ruleset];
  const anyone = (test: (profile: Group["profile"]) => boolean): boolean =>
    groups.some(({ profile }) => test(profile));
  const applies = {
    sides: !individualInitiative,
    individual: individualInitiative,
    reach: true,
    weapons: true,
    targets: true,
    extraAttacks: anyone(({ wielder }) => wielder.extraAttacks),
    defend: anyone(({ features }) => features.includes("defend")),
    rage: anyone(({ features }) => features.includes("rage") || features.includes("mightyRage")),
    powers: anyone(({ traits }) => traits.powers.length > 0),
    maneuvers: anyone(({ wielder }) => wielder.maneuverDie > 0),
    parries: activeDefense,
    consequences: activeDefense && consequences,
    morale,
    noMorale: !morale,
    nothingElse: true,
  };
  return [
    t("Forecast.Assumes.ruleset", { ruleset: t(`Ruleset.${ruleset}`) }),
    ...SIDES.map((side) => t(`Forecast.Assumes.${side}.${tactics[side]}`)),
    ...Object.entries(applies).flatMap(([key, holds]) => (holds ? t(`Forecast.Assumes.${key}`) : [])),
  ];
}

export function finePrintView(rows: readonly RosterRow[], encounter: Encounter): object {
  const thingsOf = new Map<string, Set<string>>();
  for (const { name, leftOut } of rows.filter((row) => row.leftOut.length > 0 && isAbleToFight(row))) {
    thingsOf.set(name, new Set([...(thingsOf.get(name) ?? []), ...leftOut]));
  }
  return {
    assumptions: assumptionsOf(encounter),
    leftOut: [...thingsOf].map(([name, things]) => ({ name, things: [...things].join(" · ") })),
  };
}

/** Everyone who can be added without dragging: the world's actors, then each pack's. */
export function choicesView(): object[] {
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
  const sources = [
    { label: t("Forecast.world"), actors: game.actors.filter((actor) => !isPile(actor)) },
    ...packs.map((pack) => ({ label: pack.title, actors: pack.index.contents })),
  ] as { label: string; actors: { uuid: string; name: string; type: string }[] }[];
  return sources
    .map(({ label, actors }) => ({
      label,
      actors: actors
        .filter(({ type }) => type === "character" || type === "monster")
        .map(({ uuid, name }) => ({ uuid, name }))
        .sort(byName),
    }))
    .filter(({ actors }) => actors.length > 0);
}
