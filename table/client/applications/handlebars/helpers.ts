/** Follows client/applications/handlebars.d.mts. Deprecated helpers are left out, so using one fails. */
import Handlebars from "handlebars";
import { h } from "../dom.ts";
import {
  createNumberInput,
  createSelectInput,
  fieldToFormGroup,
  fieldToInput,
  optionsFrom,
} from "../fields.ts";
import { asText, type Data, type Field, host, translate } from "../host.ts";

interface Options {
  hash: Data;
}

const safe = (html: string): Handlebars.SafeString => new Handlebars.SafeString(html);

function localize(value: unknown, { hash }: Options): string {
  if (value === undefined || value === null) throw new Error("{{localize}} was given nothing to translate.");
  const key = asText(value);
  return Object.keys(hash).length > 0 ? host.game.i18n.format(key, hash) : translate(key);
}

function numberFormat(value: unknown, { hash }: Options): Handlebars.SafeString {
  const number = Number.parseFloat(asText(value));
  if (Number.isNaN(number)) throw new Error(`{{numberFormat}} was given "${asText(value)}".`);
  return safe(`${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(Number(hash.decimals ?? 0))}`);
}

function selectOptions(choices: object, { hash }: Options): Handlebars.SafeString {
  const listed = optionsFrom(choices);
  const options = hash.inverted ? listed.map(({ value, label }) => ({ value: label, label: value })) : listed;
  return safe(createSelectInput({ ...hash, options, value: hash.selected }).innerHTML);
}

function radioBoxes(name: string, choices: Record<string, string>, { hash }: Options): Handlebars.SafeString {
  const boxes = Object.entries(choices).map(([value, label]) => {
    const input = h("input", { type: "radio", name, value, checked: value === asText(hash.checked) });
    return h("label", { class: "checkbox" }, input, hash.localize ? translate(label) : label).outerHTML;
  });
  return safe(boxes.join(""));
}

function required(field: Field | undefined): Field {
  if (!field) throw new Error("A form helper was given a field that does not exist.");
  return field;
}

function formGroup(field: Field | undefined, { hash }: Options): Handlebars.SafeString {
  const { classes, label, hint, rootId, stacked, units, hidden, ...input } = hash;
  const group = { classes, label, hint, rootId, stacked, units, hidden, localize: input.localize };
  return safe(fieldToFormGroup(required(field), group, input).outerHTML);
}

/** Handlebars passes its options last, which a helper that takes any number of values must drop. */
function variadic<T>(helper: (values: unknown[]) => T): (...args: unknown[]) => T {
  return (...args) => helper(args.slice(0, -1));
}

export const helpers = {
  localize,
  numberFormat,
  selectOptions,
  radioBoxes,
  formGroup,
  formField: formGroup,
  formInput: (field: Field | undefined, { hash }: Options) =>
    safe(fieldToInput(required(field), hash).outerHTML),
  numberInput: (value: unknown, { hash }: Options) =>
    safe(createNumberInput({ ...hash, classes: hash.class, value }).outerHTML),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Its result is not escaped, so a name must never pass through it.
  concat: variadic((values) => safe(values.map(asText).join(""))),
  ifThen: (test: unknown, whenTrue: unknown, whenFalse: unknown) => (test ? whenTrue : whenFalse),
  object: ({ hash }: Options) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: variadic((values) => values.every(Boolean)),
  or: variadic((values) => values.some(Boolean)),
};
