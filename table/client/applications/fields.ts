/** Follows client/applications/forms/fields.d.mts, and `DataField#toInput` and `toFormGroup`. */
import { isKind } from "./api/schema-paths.ts";
import { h, setAttributes } from "./dom.ts";
import { asText, type Data, type Field, isPlainObject, translate } from "./host.ts";

function localized(text: unknown, { localize }: Data): string {
  return localize ? translate(asText(text)) : asText(text);
}

function configure<T extends HTMLElement>(input: T, config: Data): T {
  const { name, id, required, disabled, readonly, autofocus, placeholder, classes } = config;
  setAttributes(input, { name, id, placeholder, class: classes });
  for (const [flag, on] of Object.entries({ required, disabled, readonly, autofocus })) {
    input.toggleAttribute(flag, Boolean(on));
  }
  Object.assign(input.dataset, config.dataset);
  for (const [key, value] of Object.entries(config.aria ?? {}))
    input.setAttribute(`aria-${key}`, asText(value));
  return input;
}

export function createTextInput(config: Data): HTMLInputElement {
  return configure(h("input", { type: "text", value: asText(config.value) }), config);
}

export function createTextareaInput(config: Data): HTMLTextAreaElement {
  return configure(h("textarea", { rows: config.rows }, asText(config.value)), config);
}

export function createCheckboxInput(config: Data): HTMLInputElement {
  return configure(h("input", { type: "checkbox", checked: Boolean(config.value) }), config);
}

export function createNumberInput(config: Data): HTMLInputElement {
  const { min, max, step = "any", value } = config;
  return configure(h("input", { type: "number", min, max, step, value }), config);
}

export function createSelectInput(config: Data): HTMLSelectElement {
  const { valueAttr = "value", labelAttr = "label", value: current } = config;
  const chosen = (current instanceof Set || Array.isArray(current) ? [...current] : [current]).map(asText);
  const options = (config.options as Data[]).map((option) => ({
    value: asText(option[asText(valueAttr)] ?? option.value),
    label: localized(option[asText(labelAttr)] ?? option.label, config),
    group: localized(option.group, config),
    disabled: Boolean(option.disabled),
    selected: Boolean(option.selected),
  }));
  if (config.sort) options.sort((a, b) => a.label.localeCompare(b.label));
  const select = h("select");
  if (typeof config.blank === "string")
    select.append(h("option", { value: "" }, localized(config.blank, config)));
  const groups = new Map<string, HTMLElement>([["", select]]);
  for (const { value, label, group, disabled, selected } of options) {
    if (!groups.has(group)) groups.set(group, select.appendChild(h("optgroup", { label: group })));
    groups
      .get(group)
      ?.append(h("option", { value, disabled, selected: selected || chosen.includes(value) }, label));
  }
  return configure(select, config);
}

/** The values of an array of plain strings are its indexes, which is rarely what was meant. */
export function optionsFrom(choices: object): Data[] {
  return Object.entries(choices).map(([value, choice]: [string, unknown]) =>
    isPlainObject(choice) ? { value, ...choice } : { value, label: choice },
  );
}

export function createFormGroup(config: Data): HTMLDivElement {
  const inputs = config.input instanceof HTMLElement ? [config.input] : [...(config.input as HTMLElement[])];
  const [first] = inputs;
  // Without a root id the label is tied to nothing.
  if (first && config.rootId) first.id ||= `${asText(config.rootId)}-${first.getAttribute("name")}`;
  const classes = ["form-group", config.stacked && "stacked", config.classes].flat().filter(Boolean);
  const units =
    Boolean(config.units) && h("span", { class: "units" }, ` (${localized(config.units, config)})`);
  return h(
    "div",
    { class: classes.join(" "), hidden: Boolean(config.hidden) },
    h("label", { for: first?.id || undefined }, localized(config.label, config), units),
    h("div", { class: "form-fields" }, ...inputs),
    Boolean(config.hint) && h("p", { class: "hint" }, localized(config.hint, config)),
  );
}

let lastLabel = 0;

/** A form group for the table's own windows. */
export function labelled(label: string, input: HTMLElement, hint?: string): HTMLDivElement {
  return createFormGroup({ label, input, hint, localize: true, rootId: `field-${++lastLabel}` });
}

export function fieldToInput(field: Field, given: Data = {}): HTMLElement {
  const config: Data = { name: field.fieldPath, ...given };
  if (config.value === undefined) config.value = field.getInitialValue({});
  if (isKind(field, "BooleanField")) return createCheckboxInput(config);
  if (isKind(field, "HTMLField")) return editorFor(config);
  const isNumber = isKind(field, "NumberField");
  const isPicker = isKind(field, "FilePathField") || isKind(field, "ColorField");
  if (isPicker || (!isNumber && !isKind(field, "StringField"))) {
    throw new Error(`The practice table does not model an input for a ${field.constructor.name}.`);
  }
  if (config.options ?? config.choices ?? field.choices) return selectFor(field, config, isNumber);
  if (isNumber) return numberFor(field, config);
  return config.elementType === "textarea" ? createTextareaInput(config) : createTextInput(config);
}

export function fieldToFormGroup(field: Field, group: Data = {}, input: Data = {}): HTMLDivElement {
  return createFormGroup({
    ...group,
    label: group.label ?? (field.label || field.fieldPath),
    hint: group.hint ?? field.hint,
    input: group.input ?? fieldToInput(field, input),
  });
}

function selectFor(field: Field, config: Data, isNumber: boolean): HTMLElement {
  const declared = config.choices ?? field.choices;
  const choices = (typeof declared === "function" ? declared() : declared) as object;
  const keyed = Array.isArray(choices) ? Object.fromEntries(choices.map((one) => [one, one])) : choices;
  const blank = (isNumber ? field.nullable : field.blank) || !field.required ? "" : undefined;
  const select = createSelectInput({ blank, ...config, options: config.options ?? optionsFrom(keyed) });
  if (isNumber) select.dataset.dtype = "Number";
  return select;
}

/** A number with both bounds and a step becomes a slider, unless `type` is "number". */
function numberFor(field: Field, config: Data): HTMLElement {
  const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : undefined) } = config;
  if (config.type === "number" || [min, max, step].includes(undefined)) {
    return createNumberInput({ ...config, min, max, step });
  }
  const picker = document.createElement("range-picker");
  setAttributes(picker, { min, max, step, value: config.value });
  return configure(picker, config);
}

function editorFor(config: Data): HTMLElement {
  const editor = document.createElement("prose-mirror");
  setAttributes(editor, { value: asText(config.value), toggled: Boolean(config.toggled) });
  if (config.toggled) editor.innerHTML = asText(config.enriched ?? config.value);
  if (config.height) editor.style.height = `${asText(config.height)}px`;
  return configure(editor, config);
}
