import { conditionName } from "../../documents/statuses.ts";
import { alphabetically, t } from "../../i18n.ts";
import { DRAINED } from "../../rules/causes.ts";
import { conditionKeys } from "../../rules/condition-table.ts";
import { NAMED_KEYS } from "../../rules/effect-phrases.ts";
import {
  DIRECTIONS,
  DRAINABLE,
  GEAR_ACTIONS,
  GEAR_TARGETS,
  INTERFERENCES,
  ON_SAVE,
  POWER_UNTILS,
  scaledField,
  type Effect,
  type EffectOf,
  type Lasting,
  type Power,
} from "../../rules/powers/power.ts";
import { EFFECT_KINDS, MAX_STAGES } from "../../rules/powers/read-effect.ts";
import { DAMAGE_TYPES } from "../../rules/strike.ts";
import { scoreName } from "../common/cause-text.ts";
import type { FieldView } from "../common/field-view.ts";
import { choicesOf, type SelectOption, type Controls } from "./controls.ts";

/** A control, or false for one that doesn't apply. */
export type Wanted = FieldView | false;

/** An example to edit, for a bonus to a data path that isn't in the list. */
const ANOTHER_KEY = "system.abilities.str";

function conditionChoices(isOffered: (key: string) => boolean): SelectOption[] {
  return choicesOf(conditionKeys().filter(isOffered), conditionName).sort((a, b) =>
    alphabetically(a.label, b.label),
  );
}

function lastingFields({ until, count }: Lasting, make: Controls): Wanted[] {
  const untils = choicesOf(POWER_UNTILS, (key) => t(`PowerForm.Until.${key}`), t("PowerForm.usualEnd"));
  return [
    make.choice("until", until, untils),
    (until === "rounds" || until === "minutes") &&
      make.number("count", count, { label: t(`PowerForm.Count.${until}`) }),
  ];
}

function bonusFields({ key, amount, copyOf }: EffectOf<"bonus">, make: Controls): Wanted[] {
  if (copyOf) return [make.text("copyOf", copyOf, { span: 3 })];
  const named = [...NAMED_KEYS].map(([value, bonus]) => ({
    value,
    label: t(`Sheet.Bonus.${bonus}`),
  }));
  const isNamed = named.some(({ value }) => value === key);
  const another = { value: isNamed ? ANOTHER_KEY : key, label: t("PowerForm.anotherKey") };
  return [
    make.number("amount", amount, { value: amount }),
    make.choice("key", key, [...named, another], { span: 2, ...(!isNamed && { problem: "" }) }),
    !isNamed && make.text("key", key, { span: 2, label: t("PowerForm.ownKey") }),
  ];
}

function ownFields(effect: Effect, make: Controls): Wanted[] {
  const formula = "formula" in effect && make.text("formula", effect.formula);
  switch (effect.kind) {
    case "damage":
      return [
        formula,
        make.text("type", effect.type, { suggestions: DAMAGE_TYPES }),
        make.toggle("feeds", effect.feeds),
      ];
    case "heal":
      return [formula, make.toggle("raises", effect.raises, { span: 2 })];
    case "condition": {
      // A drain is an effect of its own, which says what is drained.
      const choices = conditionChoices((key) => key !== DRAINED || key === effect.condition);
      return [make.choice("condition", effect.condition, choices), ...lastingFields(effect, make)];
    }
    case "cure":
      return [
        make.choice(
          "condition",
          effect.condition,
          conditionChoices(() => true),
        ),
      ];
    case "drain": {
      const untils = choicesOf(["rest", "cured"], (key) => t(`PowerForm.Returns.${key}`));
      return [
        formula,
        make.choice("what", effect.what, choicesOf(DRAINABLE, scoreName)),
        make.choice("until", effect.until, untils, { label: t("PowerForm.returns") }),
      ];
    }
    case "bonus":
      return [...bonusFields(effect, make), ...lastingFields(effect, make)];
    case "move":
      return [
        make.number("feet", effect.feet),
        make.choice(
          "direction",
          effect.direction,
          choicesOf(DIRECTIONS, (key) => t(`PowerForm.Direction.${key}`)),
        ),
      ];
    case "gear":
      return [
        make.choice(
          "action",
          effect.action,
          choicesOf(GEAR_ACTIONS, (key) => t(`PowerForm.Gear.${key}`)),
        ),
        make.choice(
          "what",
          effect.what,
          choicesOf(GEAR_TARGETS, (key) => t(`PowerForm.Thing.${key}`)),
        ),
      ];
    case "coins":
    case "lights":
      return [formula];
    case "time":
      return [make.number("minutes", effect.minutes)];
    case "text":
      return [make.text("text", effect.text, { kind: "prose", span: 3 })];
    case "interfere":
      return [
        make.choice(
          "what",
          effect.what,
          choicesOf(INTERFERENCES, (key) => t(`PowerForm.Interference.${key}`)),
          { span: 3 },
        ),
        make.text("text", effect.text, {
          kind: "prose",
          span: 4,
          label: t("PowerForm.fiction"),
          hint: t("PowerForm.fictionHint"),
        }),
      ];
  }
}

export function effectFields({ on, spell, save, effects }: Power, effect: Effect, make: Controls): Wanted[] {
  const kinds = EFFECT_KINDS.filter(
    (kind) => kind === "text" || (kind === "interfere") === (on === "present"),
  );
  const shares = ON_SAVE.filter(
    (share) => share !== "half" || "formula" in effect || effect.onSave === share,
  );
  const stages = Array.from({ length: MAX_STAGES + 1 }, (_, value) => ({
    value,
    label: t(`PowerForm.Stage.${value}`),
  }));
  // Stages are counted by the conditions that earlier ones have left.
  const mayHaveStages =
    (effect.kind === "condition" && effects.length > 1) || effects.some(({ stage }) => stage > 0);
  return [
    make.choice(
      "kind",
      effect.kind,
      choicesOf(kinds, (kind) => t(`PowerForm.Kind.${kind}`)),
    ),
    ...ownFields(effect, make),
    spell && scaledField(effect) !== null && make.toggle("byForce", effect.byForce ?? false),
    save.dc > 0 &&
      make.choice(
        "onSave",
        effect.onSave,
        choicesOf(shares, (key) => t(`PowerForm.OnSave.${key}`)),
      ),
    mayHaveStages && make.choice("stage", effect.stage, stages),
  ];
}
