import type { ItemOf } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { faultIn, termsOf } from "../../play/challenge/terms.ts";
import { MAX_DICE } from "../../rules/challenge.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { fieldView, type FieldView } from "../common/field-view.ts";
import { rangesOf, roleOf } from "./words.ts";

/** What the challenge partial of the item sheet shows. */
export async function challengeView(item: ItemOf<"challenge">): Promise<object> {
  await loadWindowStyles("challenge");
  const terms = termsOf(item);
  const field = (path: string, key: string, words: Record<string, string | number> = {}): FieldView =>
    fieldView(item, path, { label: t(`Challenge.Field.${key}`, words), unlabelled: true });

  const goals = terms.goals.map((goal, index) => {
    const path = `goals.${index}`;
    const decides = field(`${path}.decides`, "decides", { goal: goal.name });
    const share = goal.decides === "materials" || goal.decides === "time" ? goal.decides : null;
    const starts = goal.bands.map(({ from }) => from).sort((a, b) => a - b);
    return {
      path: `system.${path}.bands`,
      role: roleOf(index),
      title: goal.name,
      share: share && t(`Challenge.Column.${share}`),
      name: { ...field(`${path}.name`, "goal", { number: index + 1 }), placeholder: goal.name },
      decides: {
        ...decides,
        options: decides.options?.map((option) => ({
          ...option,
          label: t(`Challenge.Decides.${option.value || "nothing"}`),
        })),
      },
      bands: goal.bands.map(({ from }, band) => {
        const words = { goal: goal.name, number: band + 1 };
        return {
          ...words,
          range: rangesOf(goal)[starts.lastIndexOf(from)]?.range,
          fields: ["from", "label", ...(share ? [share] : [])].map((key) =>
            field(`${path}.bands.${band}.${key}`, key, words),
          ),
        };
      }),
    };
  });
  return {
    fault: faultIn(terms),
    needsCalm: field("needsCalm", "needsCalm"),
    dice: terms.dice.map(({ name }, index) => ({
      title: name,
      fields: [
        { ...field(`dice.${index}.name`, "die", { number: index + 1 }), placeholder: name },
        field(`dice.${index}.size`, "size", { name }),
      ],
    })),
    goals,
    moreDice: terms.dice.length < MAX_DICE,
    moreGoals: goals.length < MAX_DICE,
  };
}
