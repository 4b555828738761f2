import type { Monster } from "../../data/guards.ts";
import { alphabetically, t } from "../../i18n.ts";
import { harmFactsOf } from "../../play/guide/secrets.ts";
import { fieldGuide } from "../../play/guide/store.ts";
import { DUNGEON_ROLES, ENVIRONMENTS, THREATS, WEAKNESS_KINDS } from "../../rules/checklist.ts";
import { SIZES } from "../../rules/creature.ts";
import { pageIn } from "../../rules/guide/pages.ts";
import { currentRulesetId } from "../../settings.ts";
import { mayConvert } from "../converter/open.ts";
import { factView, withToggle, type FactView } from "../guide/fact-view.ts";
import { doingsView, readablePowers } from "./doings.ts";
import {
  FACETS,
  itemsOf,
  WORLD,
  type BestiaryEntry,
  type Facet,
  type Facts,
  type StoredItem,
} from "./entry.ts";
import { mayImport, mayPlace } from "./place.ts";
import { RANGES, SORT_KEYS, type Filters, type SortOrder } from "./query.ts";

const VOCABULARY: Record<Facet, { kinds: readonly string[]; prefix: string }> = {
  size: { kinds: SIZES, prefix: "Size" },
  environment: { kinds: ENVIRONMENTS, prefix: "Checklist.Environment" },
  weakness: { kinds: WEAKNESS_KINDS, prefix: "Checklist.Weakness" },
  threat: { kinds: THREATS, prefix: "Checklist.Threat" },
  dungeon: { kinds: DUNGEON_ROLES, prefix: "Checklist.Dungeon" },
};

function kindName(facet: Facet, kind: string): string {
  const { kinds, prefix } = VOCABULARY[facet];
  return kinds.includes(kind) ? t(`${prefix}.${kind}`) : kind;
}

function sourceName(source: string): string {
  return source === WORLD ? t("Bestiary.world") : (game.packs.get(source)?.title ?? source);
}

export function frameView(filters: Filters): object {
  return {
    text: filters.text,
    mayConvert: mayConvert(),
    doings: doingsView(filters.does),
    ranges: RANGES.map((name) => ({
      name,
      label: t(`Bestiary.Filter.${name}`),
      min: filters[`${name}Min`],
      max: filters[`${name}Max`],
    })),
    facets: FACETS.map((name) => ({
      name,
      label: t(`Bestiary.Filter.${name}`),
      options: VOCABULARY[name].kinds.map((value) => ({
        value,
        label: kindName(name, value),
        selected: value === filters[name],
      })),
    })),
  };
}

export function sourcesView(entries: readonly BestiaryEntry[], chosen = ""): object {
  const sources = [...new Set(entries.map(({ source }) => source))];
  const options = sources.map((value) => ({ value, label: sourceName(value), selected: value === chosen }));
  return { options: options.sort((a, b) => alphabetically(a.label, b.label)) };
}

export function columnsView({ key: sorted, descending }: SortOrder): object {
  const columns = SORT_KEYS.map((key) => {
    const [label, active] = [t(`Bestiary.Column.${key}.name`), key === sorted];
    const state = active ? (descending ? "descending" : "ascending") : "unsorted";
    const short = t(`Bestiary.Column.${key}.short`);
    const description = t(`Bestiary.Sort.${state}`, { short, column: label });
    return { key, active, descending, description, short };
  });
  return { columns };
}

export const rowView = (entry: BestiaryEntry): object => ({ ...entry, inWorld: entry.source === WORLD });

/** The numbers as printed, for the ruleset in use. */
function attackView({ name, system }: StoredItem): object {
  if (!system) return { name, damage: "…" };
  const { count, penetration, damageDie, flatDamage } = system;
  const ruleset = currentRulesetId();
  return {
    name: count > 1 ? `${count} × ${name}` : name,
    penetration: ruleset === "dodge-parry" ? null : `d${penetration}`,
    damage:
      ruleset === "simple" ? flatDamage : (ruleset === "dodge-parry" && system.formula) || `d${damageDie}`,
  };
}

const pageNameFor = ({ prototypeToken, name }: Monster): string => prototypeToken.name || name;

/** Its powers, weaknesses and defenses, each with a GM's switch for the party's field guide. */
function secretsView(monster: Monster): FactView[] {
  const page = pageIn(fieldGuide(), pageNameFor(monster));
  const powers = readablePowers(monster).map((power) => ({
    ...factView({ kind: "power", power }),
    badges: power.secret ? [t("Bestiary.secret")] : [],
  }));
  return [...powers, ...harmFactsOf(monster).map(factView)].map((view) => withToggle(view, page));
}

function factsView({ level, hp, defense, concept, kinds, stored, monster }: Facts): object {
  const { morale = 7, powers, weaknesses = [], dungeon, environment, threats } = stored.system ?? {};
  const weapons = itemsOf(stored, "weapon").sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
  const routineOf = ({ system }: StoredItem): number => system?.routine ?? 1;
  const routines = [...new Set(weapons.map(routineOf))].sort((a, b) => a - b);
  const tags = (facet: Facet): string[] => kinds[facet].map((kind) => kindName(facet, kind));
  const secrets = monster ? secretsView(monster) : [];
  const inSection = (wanted: string): FactView[] => secrets.filter(({ section }) => section === wanted);
  const lines = weaknesses.map(({ text }, index) => ({
    text,
    ...inSection("weaknesses")[index],
    label: tags("weakness")[index],
  }));
  const points = [
    { point: "dungeon", tags: tags("dungeon"), text: dungeon?.text },
    { point: "powers", tags: [], text: powers, lines: inSection("powers") },
    { point: "weaknesses", tags: [], lines },
    { point: "defenses", tags: [], lines: inSection("defenses"), title: t("Guide.Section.defenses") },
    { point: "threats", tags: tags("threat"), text: threats?.text },
    { point: "environment", tags: tags("environment"), text: environment?.text },
  ];
  return {
    concept,
    guide: monster && { page: pageNameFor(monster), monster: monster.uuid },
    size: tags("size")[0],
    numbers: Object.entries({ level, hp, defense, morale }).map(([key, value]) => ({
      key,
      value,
      label: t(`Bestiary.Number.${key}`),
    })),
    routines: routines.map((routine) =>
      weapons.filter((item) => routineOf(item) === routine).map(attackView),
    ),
    points: points
      .filter((answer) => answer.text || answer.tags.length || answer.lines?.length)
      .map((answer) => ({ ...answer, title: answer.title ?? t(`Checklist.Point.${answer.point}.name`) })),
  };
}

export function previewView(entry: BestiaryEntry | undefined): object {
  if (!entry) return {};
  const { name, img, source, facts } = entry;
  return {
    name,
    img,
    source: sourceName(source),
    facts: facts && factsView(facts),
    mayPlace: mayPlace(entry),
    mayImport: mayImport(entry),
    mayForecast: game.user.isGM,
  };
}
