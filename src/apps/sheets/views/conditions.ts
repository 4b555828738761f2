import { causesOn, FOREIGN } from "../../../data/actor/causes.ts";
import type { Creature } from "../../../data/guards.ts";
import { momentOf } from "../../../documents/moments.ts";
import { conditionHint, conditionIcon, conditionName } from "../../../documents/statuses.ts";
import { alphabetically, signed, t } from "../../../i18n.ts";
import { DRAINED, type Cause } from "../../../rules/causes.ts";
import { conditionKeys } from "../../../rules/condition-table.ts";
import { NAMED_KEYS } from "../../../rules/effect-phrases.ts";
import { DRAINABLE } from "../../../rules/powers/power.ts";
import { conditionsOf, endText, scoreName, sourceOf, type ConditionText } from "../../common/cause-text.ts";

/** With more, the banner has room only for their names. */
const MOST_EXPLAINED = 2;

function conditionRow({ id, label, img, hint, causes }: ConditionText): object {
  const isDrain = id === DRAINED;
  const endLabel = (text: string): string =>
    t(isDrain ? "Cause.restoreOne" : "Cause.endOne", { cause: text || label });
  const own = causes.filter((cause) => !cause.id.startsWith(FOREIGN));
  return {
    id,
    label,
    img,
    hint,
    // A condition that comes from the GM's own Active Effect ends with that effect, so it has no button here.
    cure: own.length > 0 && {
      text: t(isDrain ? "Cause.restore" : "Cause.end"),
      label: t(isDrain ? "Cause.restoreAll" : "Cause.endOne", { cause: label }),
    },
    causes:
      own.length > 1
        ? own.map((cause) => ({
            id: cause.id,
            text: cause.text || t("Cause.byHand"),
            end: endLabel(cause.text),
          }))
        : own.filter(({ text }) => text),
  };
}

function bonusRow(actor: Creature, effect: ActiveEffect.Implementation, cause: Cause): object {
  const { id, what, amount, copyOf } = cause;
  const named = NAMED_KEYS.get(what);
  const label = copyOf
    ? effect.name
    : t("Cause.drain", { amount: signed(amount), score: named ? t(`Sheet.Bonus.${named}`) : what });
  const source = sourceOf(cause);
  const text = [source !== label && source, endText(cause, momentOf(actor))]
    .filter(Boolean)
    .join(t("Sentence.comma"));
  return {
    id,
    label,
    img: effect.img,
    cure: { text: t("Cause.end"), label: t("Cause.endOne", { cause: label }) },
    causes: [{ text }],
  };
}

export function conditionsView(actor: Creature): object {
  const active = conditionsOf(actor);
  const bonuses = actor.effects
    .filter(({ disabled }) => !disabled)
    .flatMap((effect) =>
      causesOn(effect).flatMap((cause) => (cause.condition ? [] : bonusRow(actor, effect, cause))),
    );
  // A monster has no scores of its own to lose.
  const drainable = actor.type === "character" ? DRAINABLE : ["maxHp"];
  return {
    activeConditions: active.map((each) => ({
      ...each,
      why: active.length > MOST_EXPLAINED ? "" : each.why,
    })),
    afflictions: [...active.map(conditionRow), ...bonuses],
    conditions: conditionKeys()
      .filter((id) => id !== DRAINED)
      .map((id) => ({
        id,
        label: conditionName(id, actor),
        hint: conditionHint(id),
        img: conditionIcon(id),
        active: actor.statuses.has(id),
      }))
      .sort((a, b) => alphabetically(a.label, b.label)),
    drains: game.user.isGM ? drainable.map((id) => ({ id, label: scoreName(id) })) : [],
  };
}
