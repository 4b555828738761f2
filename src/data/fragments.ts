import { CONDITIONS } from "../rules/conditions.ts";
import { choice, fields, group, list, modifier, text, toggle, whole } from "./fields.ts";

// Schemas here and in the models leave their return types to inference: the models' types are derived from them.

export const typedDr = () => list(group({ type: text(), dr: modifier() }));

/** A `max` of 0 is no limit. A night's rest clears `spent`. */
export const dailyUses = () => group({ max: whole(0, 0, 99), spent: whole(0, 0, 99) });

/** What one blow really did to one actor, which is what Undo and Defend reverse. */
export const recordSchema = () => ({
  id: text(),
  amount: whole(0, -99999, 99999),
  /** Negative for healing. */
  lost: whole(0, -99999, 99999),
  added: list(choice(CONDITIONS)),
  removed: list(choice(CONDITIONS)),
  check: new fields.SchemaField(
    {
      kind: choice(["consequence", "survival"]),
      result: modifier(),
      against: whole(0, 0, 999999),
      condition: choice(["", ...CONDITIONS]),
    },
    { nullable: true, initial: null },
  ),
  undone: toggle(),
});

export type BlowRecord = foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof recordSchema>>;
