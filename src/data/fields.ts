import { LADDER } from "../rules/dice.ts";

export const fields = foundry.data.fields;

type Present = { required: true; nullable: false };
export type NumberField = foundry.data.fields.NumberField<Present & { initial: number }>;
export type OptionalNumberField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  initial: null;
}>;
export type TextField = foundry.data.fields.StringField<Present & { initial: string }>;
export type ChoiceField<Choice extends string> = foundry.data.fields.StringField<
  Present & { initial: Choice },
  Choice | null | undefined,
  Choice,
  Choice
>;
export type SwitchField = foundry.data.fields.BooleanField<{ initial: boolean }>;
export type ListField<Element extends foundry.data.fields.DataField.Any> =
  foundry.data.fields.ArrayField<Element>;

const PRESENT = { required: true, nullable: false } as const;

export function whole(initial: number, min: number, max: number): NumberField {
  return new fields.NumberField({ ...PRESENT, integer: true, initial, min, max });
}

export function amount(initial: number, min: number, max: number): NumberField {
  return new fields.NumberField({ ...PRESENT, initial, min, max });
}

/** Foundry would round or clamp a number that doesn't fit, in silence. */
export function fits({ min, max, integer }: foundry.data.fields.NumberField, number: number): boolean {
  return (
    number >= (min ?? -Infinity) && number <= (max ?? Infinity) && (!integer || Number.isInteger(number))
  );
}

/** For a card's own numbers, which nobody types. */
export function number(): NumberField {
  return whole(0, -99_999_999, 99_999_999);
}

/** A bonus or a penalty. */
export function modifier(): NumberField {
  return whole(0, -99, 99);
}

/** Blank leaves the number to the rules. */
export function optionalWhole(min: number, max: number): OptionalNumberField {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });
}

export function optionalNumber(): OptionalNumberField {
  return new fields.NumberField({ required: true, nullable: true, initial: null });
}

export function die(initial: number): NumberField {
  return new fields.NumberField({ ...PRESENT, initial, choices: [...LADDER] }) as NumberField;
}

/** Plain text, never markup. */
export function text(initial = ""): TextField {
  return new fields.StringField({ ...PRESENT, initial });
}

export function optionalText(): foundry.data.fields.StringField<{
  required: true;
  nullable: true;
  initial: null;
}> {
  return new fields.StringField({ required: true, nullable: true, initial: null });
}

/** Stored as it is given. Whoever reads it checks its shape. */
export function anyObject(): foundry.data.fields.ObjectField {
  return new fields.ObjectField();
}

export function checkedText(isValid: (value: string) => boolean, validationError: string): TextField {
  const validate = (value: unknown): boolean => value === "" || (typeof value === "string" && isValid(value));
  return new fields.StringField({ ...PRESENT, initial: "" as string, validate, validationError });
}

/** The first option is the default. A blank among them allows "none". */
export function choice<const Choice extends string>(
  options: readonly Choice[],
  initial = options[0],
): ChoiceField<Choice> {
  const blank = options.some((option) => option === "");
  const field = new fields.StringField({ ...PRESENT, initial, blank, choices: options.filter(Boolean) });
  return field as unknown as ChoiceField<Choice>;
}

export function toggle(initial = false): SwitchField {
  return new fields.BooleanField({ initial });
}

export function html(): foundry.data.fields.HTMLField {
  return new fields.HTMLField();
}

export function list<Element extends foundry.data.fields.DataField.Any>(
  element: Element,
): ListField<Element> {
  return new fields.ArrayField(element);
}

/** A group that may be missing altogether. */
export function optionalGroup<Schema extends foundry.data.fields.DataSchema>(
  schema: Schema,
): foundry.data.fields.SchemaField<Schema, { nullable: true; initial: null }> {
  return new fields.SchemaField(schema, { nullable: true, initial: null }) as never;
}

export type DataOf<Schema extends () => foundry.data.fields.DataSchema> =
  foundry.data.fields.SchemaField.InitializedData<ReturnType<Schema>>;

export function group<Schema extends foundry.data.fields.DataSchema>(
  schema: Schema,
): foundry.data.fields.SchemaField<Schema> {
  return new fields.SchemaField(schema) as unknown as foundry.data.fields.SchemaField<Schema>;
}
