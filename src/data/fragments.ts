import { fields, group, list, modifier, text, type ListField } from "./fields.ts";

// Schemas here and in the models leave their return types to inference: the models' types are derived from them.

export const typedDr = () => list(group({ type: text(), dr: modifier() }));

/** Stored as written, with the defaults left out. `powersOf` reads them, and an item refuses one that it can't. */
export const powersField = (): ListField<foundry.data.fields.ObjectField> => list(new fields.ObjectField());
