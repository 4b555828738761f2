import { itemsOfType, type Monster } from "../../../data/guards.ts";
import { decimal, t } from "../../../i18n.ts";
import { TACTICS, type ChecklistPoint } from "../../../rules/checklist.ts";
import { defaultMonsterArmor } from "../../../rules/defense.ts";
import { maneuverName } from "../../attack/words.ts";
import { defenseText } from "../../common/defense-text.ts";
import { maxHpField, traitSections } from "./creature.ts";
import { designView } from "./design.ts";
import { choiceName, fieldView } from "../../common/field-view.ts";
import { talentRow } from "./rows.ts";

interface Answer {
  text?: string;
  kinds?: string[];
  lines?: { label?: string; text: string }[];
}

/** One point of the checklist, to be read. Null while nothing is written. */
function entry(point: ChecklistPoint, { text = "", kinds = [], lines = [] }: Answer): object | null {
  const written = lines.filter((line) => line.text);
  if (!text && !kinds.length && !written.length) return null;
  const tags = kinds.map((kind) => choiceName(`${point}-kinds`, kind));
  return { point, title: t(`Checklist.Point.${point}.name`), text, tags, lines: written };
}

function weaknessesView({ system }: Monster): object[] {
  return system.weaknesses.map(({ kind, text, clue, multiplier, tags, circumstance, stopsOthers }) => {
    const causes = [...tags, circumstance].filter(Boolean).join(", ");
    const effects = [
      causes && multiplier !== 1
        ? t("Sheet.Weakness.multiplier", { multiplier: decimal(multiplier), causes })
        : "",
      stopsOthers ? t("Sheet.Weakness.stopsOthers") : "",
    ];
    return { kind: choiceName("weaknesses-kind", kind), text, clue, effects: effects.filter(Boolean) };
  });
}

function resistancesView({ system }: Monster): object[] {
  const lines = [
    ...(["resistsWell", "immune"] as const).map((key) => ({
      label: t(`Sheet.Field.${key}`),
      text: system[key].map(maneuverName).join(", "),
    })),
    ...system.defenses.map((defense) => ({ label: "", text: defenseText(defense) })),
    { label: t("Sheet.Field.tags"), text: system.tags.join(", ") },
  ];
  return lines.filter(({ text }) => text);
}

function loreView({ system }: Monster): (object | null)[] {
  const { world } = system;
  const origins = world.origins.map((text) => ({ label: t("Sheet.Row.origin"), text }));
  return [
    entry("environment", system.environment),
    entry("threats", system.threats),
    entry("surprises", { lines: system.surprises.map((text) => ({ text })) }),
    entry("endings", { text: system.endings }),
    entry("world", {
      text: world.life,
      lines: [...origins, { label: t("Sheet.Field.world-lead"), text: world.lead }],
    }),
    entry("rewards", { text: system.rewards }),
  ].filter(Boolean);
}

export function monsterView(actor: Monster): object {
  const { system } = actor;
  const usual = defaultMonsterArmor(system._source.defense, system.size);
  const ownArmor = [
    fieldView(actor, "armor.coverage", { placeholder: usual.coverage }),
    fieldView(actor, "armor.dr", { placeholder: usual.dr }),
  ];
  const others = ["defense", "morale", "speed", "size"].map((path) => fieldView(actor, path));
  const encounter = ["appearing", "moves"].map((path) => fieldView(actor, path, { span: 2 }));
  const tactics = TACTICS.map((key) => ({ label: t(`Checklist.Tactics.${key}`), text: system.tactics[key] }));
  return {
    concept: system.concept,
    numbers: [fieldView(actor, "level"), maxHpField(actor), ...others],
    dungeon: entry("dungeon", system.dungeon),
    powers: system.powers,
    tactics: entry("tactics", { lines: tactics }),
    weaknesses: weaknessesView(actor),
    resistances: resistancesView(actor),
    lore: loreView(actor),
    design: designView(actor),
    otherFeatures: itemsOfType(actor, "feature").map(talentRow),
    traits: traitSections(actor, [{ title: t("Sheet.Section.encounter"), fields: encounter }], ownArmor),
    sourceText: system.sourceText,
  };
}
