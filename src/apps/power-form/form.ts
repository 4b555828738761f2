import { templatePath } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { conditionKeys, ruleOf } from "../../rules/condition-table.ts";
import { USUAL_DC } from "../../rules/fight/turn.ts";
import {
  MAX_EFFECTS,
  PERIODS,
  RANGES,
  SUPPLIES,
  TRIGGERS,
  WHOM,
  type Power,
} from "../../rules/powers/power.ts";
import { loadPartial } from "../common/partials.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import type { FieldView } from "../common/field-view.ts";
import { choicesOf, controlsFor, type SelectOption, type Controls, type RefusedEdit } from "./controls.ts";
import { effectFields, type Wanted } from "./effect-fields.ts";

// A field is shown where it applies, and also wherever it has a value, so that nothing in force is out of sight.

export interface FormOptions {
  /** Starts the name of each control, as "powers.0" does in "powers.0.save.dc". */
  prefix: string;
  itemName: string;
  refusal?: RefusedEdit | undefined;
}

const WIDE = { span: 2 };

function applying(wanted: Wanted[]): FieldView[] {
  return wanted.filter((field) => field !== false);
}

function numbered(values: number[], name: (value: number) => string, none: string): SelectOption[] {
  return [{ value: 0, label: none }, ...values.map((value) => ({ value, label: name(value) }))];
}

function gripChoices(dc: number): SelectOption[] {
  return numbered([dc || USUAL_DC], () => t("Casting.byGrip"), t("PowerForm.noSave"));
}

function mainFields(power: Power, itemName: string, make: Controls): Wanted[] {
  const { on, to, within, most, save } = power;
  const isPresent = on === "present";
  const unfit = on === "turnStart" ? ["other", "targets"] : [on === "use" ? "other" : "targets"];
  const whom = WHOM.filter((each) => each === to || !unfit.includes(each));
  const whomName = (key: string): string =>
    t(key === "other" ? `PowerForm.Other.${on}` : `PowerForm.Whom.${key}`);
  const threats = [...conditionKeys().map((key) => ruleOf(key).against), "blast", "trap", "shove"].filter(
    Boolean,
  );
  const takesMany = !isPresent && to !== "self" && to !== "other";
  return [
    make.text("name", power.name, { ...WIDE, placeholder: itemName }),
    make.choice(
      "on",
      on,
      choicesOf(TRIGGERS, (key) => t(`PowerForm.On.${key}`)),
      WIDE,
    ),
    !isPresent && make.choice("to", to, choicesOf(whom, whomName), WIDE),
    ((to !== "self" && to !== "grappled") || within > 0) &&
      make.number("within", within, { placeholder: t("PowerForm.any") }),
    (takesMany || most > 0) && make.number("most", most, { placeholder: t("PowerForm.noLimit") }),
    power.spell
      ? make.choice("save.dc", save.dc, gripChoices(save.dc), { label: t("Casting.save"), hint: "" })
      : (!isPresent || save.dc > 0) &&
        make.number("save.dc", save.dc, { placeholder: t("PowerForm.noSave") }),
    (!isPresent || save.against !== "") &&
      make.text("save.against", save.against, { suggestions: threats.sort() }),
    (on === "use" || power.free) && make.toggle("free", power.free),
    on === "use" && make.toggle("spell", power.spell),
    game.user.isGM && make.toggle("secret", power.secret),
  ];
}

function whenFields({ on, when }: Power, make: Controls): Wanted[] {
  const followsBlow = on === "hit" || on === "struck";
  const firesByItself = on !== "use" && on !== "present";
  const any = t("PowerForm.Any");
  const chances = numbered(
    [1, 2, 3, 4, 5, 6],
    (chance) => t("Party.inSix", { chance }),
    t("PowerForm.always"),
  );
  return [
    followsBlow &&
      make.choice(
        "when.hits",
        when.hits,
        numbered([2, 3], (hits) => t(`PowerForm.Hits.${hits}`), any),
      ),
    followsBlow &&
      make.choice(
        "when.range",
        when.range,
        choicesOf(RANGES, (key) => t(`PowerForm.Range.${key}`), any),
      ),
    followsBlow && make.number("when.attacks", when.attacks, { placeholder: t("PowerForm.any") }),
    followsBlow && make.toggle("when.bonus", when.bonus),
    (on !== "present" || when.targetHas.length > 0) &&
      make.text("when.targetHas", when.targetHas, { ...WIDE, suggestions: conditionKeys() }),
    (on !== "present" || when.targetLacks.length > 0) &&
      make.text("when.targetLacks", when.targetLacks, { ...WIDE, suggestions: conditionKeys() }),
    followsBlow && make.text("when.with", when.with, WIDE),
    (firesByItself || when.unlessHurtBy.length > 0) &&
      make.text("when.unlessHurtBy", when.unlessHurtBy, WIDE),
    (firesByItself || when.chance > 0) && make.choice("when.chance", when.chance, chances),
    (on !== "present" || when.ask !== "") && make.text("when.ask", when.ask, { span: 3 }),
  ];
}

function usesFields({ on, spell, uses }: Power, make: Controls): Wanted[] {
  if (on === "present" && !uses.max && !uses.consumes) return [];
  const recharges = numbered(
    [6, 5, 4, 3, 2, 1],
    (least) => (least < 6 ? `${least}–6` : "6"),
    t("PowerForm.never"),
  );
  const supply = (key: string): string => t(key === "item" ? "PowerForm.itself" : `PowerForm.Thing.${key}`);
  return [
    !spell && make.number("uses.max", uses.max, { placeholder: t("PowerForm.noLimit") }),
    uses.max > 0 &&
      make.choice(
        "uses.per",
        uses.per,
        choicesOf(PERIODS, (key) => t(`PowerForm.Per.${key}`)),
      ),
    !spell && make.choice("uses.recharge", uses.recharge, recharges),
    make.choice(
      "uses.consumes",
      uses.consumes,
      choicesOf(["", "item", ...SUPPLIES], supply, t("PowerForm.nothing")),
    ),
  ];
}

/** What the partial "pennetra.power-form" draws. Give it a power that was read with a blank item name. */
export function powerForm(power: Power, { prefix, itemName, refusal }: FormOptions): object {
  const make = controlsFor(prefix, "", refusal);
  const asks = Object.values(power.when).flat().some(Boolean);
  const isLimited = power.uses.max > 0 || power.uses.consumes !== "";
  return {
    main: applying(mainFields(power, itemName, make)),
    effects: power.effects.map((effect, place) => ({
      place,
      label: t("PowerForm.effect", { number: place + 1 }),
      remove: t("PowerForm.removeEffect", { number: place + 1 }),
      fields: applying(effectFields(power, effect, controlsFor(prefix, `effects.${place}.`, refusal))),
    })),
    mayAddEffect: power.effects.length < MAX_EFFECTS,
    extras: [
      { id: "when", title: t("PowerForm.when"), open: asks, fields: applying(whenFields(power, make)) },
      { id: "uses", title: t("PowerForm.uses"), open: isLimited, fields: applying(usesFields(power, make)) },
    ].filter(({ fields }) => fields.length > 0),
  };
}

/** For a window that isn't a sheet. */
export async function loadPowerForm(): Promise<void> {
  await Promise.all([
    ...["field", "power-form"].map((name) =>
      loadPartial(templatePath(`sheets/parts/${name}`), `pennetra.${name}`),
    ),
    ...["sheet", "sheet-fields", "sheet-powers"].map(loadWindowStyles),
  ]);
}
