import { conditionKeys } from "../condition-table.ts";
import { CREATURE_REFERENCES, formulaProblem } from "../formula.ts";
import {
  DIRECTIONS,
  DRAINABLE,
  GEAR_ACTIONS,
  GEAR_TARGETS,
  INTERFERENCES,
  MAX_COUNT,
  ON_SAVE,
  POWER_UNTILS,
  type Effect,
  type Lasting,
} from "./power.ts";
import { BadPower, fieldsOf, flag, oneOf, required, text, whole, type Reader } from "./reading.ts";

export const EFFECT_KINDS = [
  "damage",
  "heal",
  "condition",
  "cure",
  "drain",
  "bonus",
  "move",
  "gear",
  "coins",
  "lights",
  "time",
  "text",
  "interfere",
] as const satisfies Effect["kind"][];

export const MAX_STAGES = 5;

/** Whether the power may have Force is asked once all of it is read. */
const REFERENCES = [...CREATURE_REFERENCES, "force"];

const formula: Reader<string> = (value, field) => {
  const typed = required(text)(value, field);
  const problem = formulaProblem(typed, REFERENCES);
  if (problem) throw new BadPower(`formula.${problem.cause}`, field, typed, problem.word);
  return typed;
};

/** Looked up afresh each time, since a module may add to them. */
const condition: Reader<string> = (value, field) =>
  oneOf(["", ...conditionKeys()])(required(text)(value, field), field);

export const readEffect: Reader<Effect> = fieldsOf((get): Effect => {
  const kind = get("kind", (value, field) => oneOf(EFFECT_KINDS)(required(text)(value, field), field));
  const shared = {
    onSave: get("onSave", oneOf(ON_SAVE)),
    stage: get("stage", whole(0, 0, MAX_STAGES)),
    ...(get("byForce", flag) && { byForce: true }),
  };
  const lasting = (): Lasting => ({
    until: get("until", oneOf(POWER_UNTILS)),
    count: get("count", whole(1, 1, MAX_COUNT)),
  });

  switch (kind) {
    case "damage":
      return {
        kind,
        formula: get("formula", formula),
        type: get("type", text),
        feeds: get("feeds", flag),
        ...shared,
      };
    case "heal":
      return { kind, formula: get("formula", formula), raises: get("raises", flag), ...shared };
    case "condition":
      return { kind, condition: get("condition", condition), ...lasting(), ...shared };
    case "cure":
      return { kind, condition: get("condition", condition), ...shared };
    case "drain": {
      const until = get("until", oneOf(["rest", "cured"]));
      return {
        kind,
        what: get("what", oneOf(DRAINABLE)),
        formula: get("formula", formula),
        until,
        ...shared,
      };
    }
    case "bonus": {
      const copyOf = get("copyOf", text);
      const key = get("key", copyOf ? text : required(text));
      return { kind, key, amount: get("amount", whole(1, -999, 999)), copyOf, ...lasting(), ...shared };
    }
    case "move":
      return {
        kind,
        feet: get("feet", whole(5, 1, 999)),
        direction: get("direction", oneOf(DIRECTIONS)),
        ...shared,
      };
    case "gear":
      return {
        kind,
        action: get("action", oneOf(GEAR_ACTIONS)),
        what: get("what", oneOf(GEAR_TARGETS)),
        ...shared,
      };
    case "coins":
      return { kind, formula: get("formula", formula), ...shared };
    case "lights":
      return { kind, ...shared };
    case "time":
      return { kind, minutes: get("minutes", whole(10, 1, 99_999)), ...shared };
    case "text":
      return { kind, text: get("text", required(text)), ...shared };
    case "interfere":
      return { kind, what: get("what", oneOf(INTERFERENCES)), text: get("text", text), ...shared };
  }
});
