import { parrierOf } from "../../../data/actor/combat-numbers.ts";
import { CARRIED_TYPES } from "../../../data/actor/encumbrance.ts";
import { itemsOfType, type Creature } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { actionsOf } from "../../../play/actions/index.ts";
import { parryBonus } from "../../../rules/parry.ts";
import { currentRuleset } from "../../../settings.ts";
import { shareName } from "../../common/defense-text.ts";
import type { NextAttack } from "../play-actions.ts";
import { attacksView } from "./attacks.ts";
import { conditionsView } from "./conditions.ts";
import { defensesView } from "./defenses.ts";
import { fieldView, rowsView, typedDrView, type FieldView } from "../../common/field-view.ts";
import { isReadable, lendsPowers, ownSentence, powerLines, powersRow, usesText } from "./power-lines.ts";
import { carriedRow, challengeRow, talentRow } from "./rows.ts";
import { bonusStat, sumStat } from "./stat.ts";

export interface FieldGroup {
  title: string;
  fields: FieldView[];
}

export function maxHpField(actor: Creature): FieldView {
  const { beforeEffects, _source } = actor.system;
  const placeholder = _source.hp.max ? "" : beforeEffects.hp;
  return fieldView(actor, "hp.max", { value: _source.hp.max || "", placeholder });
}

function damageDefenses(actor: Creature): FieldView {
  return rowsView(actor, "defenses", (row, index) => {
    const stored = actor.system._source.defenses[index]?.multiplier ?? 0;
    const options = [...new Set([0.5, 0, stored])].map((multiplier) => ({
      value: `${multiplier}`,
      label: shareName(multiplier),
      chosen: multiplier === stored,
    }));
    return [
      fieldView(actor, `${row}.multiplier`, { kind: "choice", options }),
      fieldView(actor, `${row}.tags`, { span: 2 }),
      fieldView(actor, `${row}.allBut`),
    ];
  });
}

/** The Traits tab: `own` comes first, and `ownDodgeParry` only under that ruleset. */
export function traitSections(
  actor: Creature,
  own: FieldGroup[],
  ownDodgeParry: FieldView[] = [],
): FieldGroup[] {
  const resisting = {
    title: t("Sheet.Section.resisting"),
    fields: [
      ...["resistsWell", "immune"].map((path) => fieldView(actor, path, { span: 2 })),
      fieldView(actor, "tags", { span: 4, hint: t("Sheet.Hint.creatureTags") }),
      damageDefenses(actor),
    ],
  };
  if (!currentRuleset().activeDefense) return [...own, resisting];
  const placeholder = t("Sheet.ByTheRules");
  const fields = [
    fieldView(actor, "overrides.baseAttack", { placeholder }),
    fieldView(actor, "overrides.reflex", { placeholder }),
    ...ownDodgeParry,
    fieldView(actor, "naturalDr"),
    typedDrView(actor),
  ];
  return [...own, resisting, { title: t("Ruleset.dodge-parry"), fields }];
}

function actionsView(actor: Creature): object[] {
  return actionsOf(actor).flatMap((action) => {
    if (!("owned" in action)) return { ...action, isSwitch: action.pressed !== undefined };
    const { item, index, power } = action.owned;
    if (!isReadable(power)) return [];
    return { ...action, item, index, hint: ownSentence(actor, power), uses: usesText(actor, power) };
  });
}

export function creatureView(actor: Creature, nextAttack: NextAttack): object {
  const { hp, explained } = actor.system;
  const { activeDefense } = currentRuleset();
  return {
    hp: {
      value: hp.value,
      max: sumStat("maxHp", explained.hp),
      isDrained: hp.max < actor.system.fullHp,
      percent: Math.round((100 * hp.value) / hp.max),
    },
    shields: activeDefense
      ? [sumStat("dodge", explained.dodge), bonusStat("parry", parryBonus(parrierOf(actor)))]
      : [sumStat("defense", explained.defense)],
    ...conditionsView(actor),
    actions: actor.isOwner ? actionsView(actor) : [],
    attacks: attacksView(actor, nextAttack),
    abilities: [
      ...itemsOfType(actor, "ability").map((item) => ({
        ...talentRow(item),
        ...powersRow(actor, item),
        isOwn: true,
      })),
      ...actor.items.contents
        .filter((item) => lendsPowers(actor, item))
        .sort((a, b) => a.sort - b.sort)
        .map((item) => ({ id: item.id, name: item.name, img: item.img, ...powersRow(actor, item) })),
      ...itemsOfType(actor, "challenge").map((item) => ({
        ...challengeRow(item),
        lines: powerLines(actor, item),
        isUsable: true,
        isOwn: true,
      })),
    ],
    defenses: activeDefense ? defensesView(actor) : null,
    coins: ["gp", "sp", "cp"].map((coin) => fieldView(actor, `coins.${coin}`)),
    inventory: CARRIED_TYPES.map((type) => ({
      type,
      title: t(`Sheet.Carried.${type}`),

      items: itemsOfType(actor, type).map(carriedRow),
    })),
  };
}
