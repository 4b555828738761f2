import { parrierOf } from "../../../data/actor/combat-numbers.ts";
import { CARRIED_TYPES } from "../../../data/actor/encumbrance.ts";
import { itemsOfType, type Creature } from "../../../data/guards.ts";
import { usablePowers } from "../../../data/item/powers.ts";
import { conditionHint, conditionIcon, conditionName } from "../../../documents/statuses.ts";
import { t } from "../../../i18n.ts";
import { actionsOf } from "../../../play/actions/index.ts";
import { powerObstacle } from "../../../play/powers/use-power.ts";
import { conditionKeys } from "../../../rules/condition-table.ts";
import { parryBonus } from "../../../rules/parry.ts";
import { currentRuleset } from "../../../settings.ts";
import type { NextAttack } from "../play-actions.ts";
import { attacksView } from "./attacks.ts";
import { defensesView } from "./defenses.ts";
import { fieldView, typedDrView, type FieldView } from "./field.ts";
import { carriedRow, challengeRow, talentRow } from "./rows.ts";
import { bonusStat, sumStat } from "./stat.ts";

export interface Section {
  title: string;
  fields: FieldView[];
}

export function maxHpField(actor: Creature): FieldView {
  const { beforeEffects, _source } = actor.system;
  const placeholder = _source.hp.max ? "" : beforeEffects.hp;
  return fieldView(actor, "hp.max", { value: _source.hp.max || "", placeholder });
}

/** The Traits tab: `own` comes first, and `ownDodgeParry` only under that ruleset. */
export function traitSections(actor: Creature, own: Section[], ownDodgeParry: FieldView[] = []): Section[] {
  const resisting = {
    title: t("Sheet.Section.resisting"),
    fields: ["resistsWell", "immune"].map((path) => fieldView(actor, path, { span: 2 })),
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

export function creatureView(actor: Creature, nextAttack: NextAttack): object {
  const { hp, explained } = actor.system;
  const { activeDefense } = currentRuleset();
  const conditions = conditionKeys().map((id) => ({
    id,
    label: conditionName(id),
    hint: conditionHint(id),
    img: conditionIcon(id),
    active: actor.statuses.has(id),
  }));
  return {
    hp: {
      value: hp.value,
      max: sumStat("maxHp", explained.hp),
      percent: Math.round((100 * hp.value) / hp.max),
    },
    shields: activeDefense
      ? [sumStat("dodge", explained.dodge), bonusStat("parry", parryBonus(parrierOf(actor)))]
      : [sumStat("defense", explained.defense)],
    conditions,
    activeConditions: conditions.filter(({ active }) => active),
    actions: actor.isOwner
      ? actionsOf(actor).map((action) => ({ ...action, isSwitch: action.pressed !== undefined }))
      : [],
    attacks: attacksView(actor, nextAttack),
    abilities: [
      ...itemsOfType(actor, "ability").map((item) => ({
        ...talentRow(item),
        obstacle: usablePowers(item).map((owned) => powerObstacle(actor, item, owned))[0],
      })),
      ...itemsOfType(actor, "challenge").map(challengeRow),
    ],
    defenses: activeDefense ? defensesView(actor) : null,
    inventory: CARRIED_TYPES.map((type) => ({
      type,
      title: t(`Sheet.Carried.${type}`),

      items: itemsOfType(actor, type).map(carriedRow),
    })),
  };
}
