import { t } from "../../i18n.ts";
import type { FieldView } from "../common/field-view.ts";

/** An edit that was refused. The form keeps what was typed, with the reason under it. */
export interface RefusedEdit {
  field: string;
  typed: unknown;
  reason: string;
}

export interface SelectOption {
  value: string | number;
  label: string;
}

type Own = Partial<FieldView>;

export interface Controls {
  text(key: string, value: string | readonly string[], own?: Own): FieldView;
  /** 0 is shown as a blank box, with what it means as the placeholder. */
  number(key: string, value: number, own?: Own): FieldView;
  toggle(key: string, value: boolean, own?: Own): FieldView;
  choice(key: string, value: string | number, choices: readonly SelectOption[], own?: Own): FieldView;
}

/** `name` gives the words for any value but a blank one. */
export function choicesOf(
  values: readonly string[],
  name: (value: string) => string,
  blank = "",
): SelectOption[] {
  return values.map((value) => ({ value, label: value ? name(value) : blank }));
}

/** Controls for the fields under `path` in a power, with their words from PowerForm.Field and PowerForm.Hint. */
export function controlsFor(prefix: string, path: string, refusal?: RefusedEdit): Controls {
  function control(kind: FieldView["kind"], key: string, value: unknown, own: Own = {}): FieldView {
    const words = key.replace(".", "-");
    const refused = refusal?.field === path + key ? refusal : undefined;
    return {
      kind,
      name: `${prefix}.${path}${key}`,
      label: t(`PowerForm.Field.${words}`),
      hint: game.i18n.has(`PENNETRA.PowerForm.Hint.${words}`) ? t(`PowerForm.Hint.${words}`) : "",
      value: refused && kind !== "toggle" ? refused.typed : value,
      problem: refused?.reason ?? "",
      ...own,
    };
  }
  return {
    text: (key, value, own) => control("text", key, [value].flat().join(", "), own),
    number: (key, value, own) => control("number", key, value || "", own),
    toggle: (key, value, own) => control("toggle", key, value, own),
    choice(key, value, choices, own) {
      const options = choices.map((each) => ({
        ...each,
        value: `${each.value}`,
        chosen: each.value === value,
      }));
      return control("choice", key, value, { options, ...own });
    },
  };
}
