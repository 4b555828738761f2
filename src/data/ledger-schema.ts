import { ITEM_ACTIONS } from "../rules/change.ts";
import { UNTILS } from "../rules/ends.ts";
import { amount, choice, group, list, number, optionalGroup, optionalText, text, toggle } from "./fields.ts";

// The stored form of `Cause` and `Entry`, in src/rules/, where each field is explained.

const cause = () =>
  group({
    id: text(),
    condition: text(),
    name: text(),
    cover: text(),
    by: text(),
    since: number(),
    end: group({
      until: choice(UNTILS),
      fight: text(),
      round: number(),
      time: amount(0, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    }),
    dc: number(),
    against: text(),
    what: text(),
    amount: number(),
    copyOf: text(),
    stage: number(),
  });

export const entryField = () =>
  group({
    id: text(),
    who: text(),
    by: text(),
    hitWith: optionalText(),
    fight: text(),
    round: number(),
    turns: number(),
    amount: number(),
    harms: list(text()),
    check: optionalGroup({
      kind: choice(["consequence", "survival"]),
      result: number(),
      against: number(),
      condition: text(),
    }),
    sets: list(cause()),
    ends: list(text()),
    items: list(
      group({ action: choice(ITEM_ACTIONS), item: text(), name: text(), power: number(), from: text() }),
    ),
    coins: number(),
    spends: text(),
    before: number(),
    max: number(),
    lost: number(),
    ended: list(cause()),
    undone: toggle(),
  });
