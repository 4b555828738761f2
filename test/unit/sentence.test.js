import { expect, test } from "vitest";
import { conditionKeys } from "../../src/rules/condition-table.ts";
import { GEAR_ACTIONS, GEAR_TARGETS, TRIGGERS, WHOM } from "../../src/rules/powers/power.ts";
import { isProblem, readPower, tryPower } from "../../src/rules/powers/read-power.ts";
import { sentenceOf } from "../../src/rules/powers/sentence.ts";
import { filesUnder, readJson } from "../../tools/files.ts";

const STRINGS = filesUnder("lang/en").map((file) => readJson(file).PENNETRA);

/** Throws for a key that is missing, and leaves "undefined" in a hole that wasn't filled. */
function words(key, data = {}) {
  const string = STRINGS.map((file) => key.split(".").reduce((tree, name) => tree?.[name], file)).find(
    Boolean,
  );
  return string.replaceAll(/\{(\w+)\}/g, (_, name) => data[name]);
}

const say = (stored) => sentenceOf(readPower(stored, ""), words);
const damage = (formula, more) => ({ kind: "damage", formula, ...more });
const condition = (key, more) => ({ kind: "condition", condition: key, ...more });

test.each([
  [
    {
      on: "hit",
      save: { dc: 3, against: "paralysis" },
      effects: [condition("paralyzed", { until: "rounds", count: 2 })],
    },
    "On a hit, the target saves against paralysis (DC 3) or is paralyzed for 2 rounds.",
  ],
  [
    {
      to: "enemies",
      within: 30,
      save: { dc: 4, against: "fire" },
      uses: { recharge: 5 },
      effects: [damage("6d6", { type: "fire", onSave: "half" })],
    },
    "As an action (recharges on 5–6), each enemy within 30 feet takes 6d6 fire damage, or half as much on a save against fire (DC 4).",
  ],
  [
    {
      on: "turnStart",
      when: { unlessHurtBy: ["fire", "acid"] },
      effects: [{ kind: "heal", formula: "3", raises: true }],
    },
    "At the start of its turn, unless it has taken fire or acid damage since its last turn began, it regains 3 HP, even from 0.",
  ],
  [
    {
      on: "struck",
      when: { range: "melee", chance: 2 },
      save: { dc: 3 },
      effects: [damage("1", { onSave: "full" }), { kind: "gear", action: "break", what: "weapon" }],
    },
    "When it takes a hit in melee, on a 2-in-6 chance, the attacker takes 1 damage, and saves (DC 3) or has its weapon ruined.",
  ],
  [
    {
      most: 1,
      when: { ask: "they meet its gaze" },
      save: { dc: 3 },
      effects: [condition("rooted", { stage: 1 }), condition("petrified", { stage: 2 })],
    },
    "As an action, if they meet its gaze, the target saves (DC 3) or is rooted until the fight ends the first time; the second time it turns to stone.",
  ],
  [
    {
      to: "self",
      free: true,
      uses: { max: 2, consumes: "booze" },
      effects: [{ kind: "heal", formula: "1d6 + @level" }, condition("drunk")],
    },
    "As a free action (twice a day, takes a drink of booze), it regains 1d6 + level HP and is drunk for an hour.",
  ],
  [
    {
      on: "hit",
      when: { hits: 2, targetHas: ["prone", "undead"] },
      effects: [
        { kind: "drain", what: "str", formula: "1d4" },
        { kind: "text", text: "Frost spreads" },
      ],
    },
    "On a double hit or better, the target, if prone or undead, is drained of 1d4 Strength. Frost spreads.",
  ],
  [
    {
      on: "present",
      effects: [
        { kind: "interfere", what: "rest" },
        { kind: "interfere", what: "lights" },
      ],
    },
    "While it is present, the party can't rest and flames burn twice as fast.",
  ],
  [
    {
      on: "struck",
      when: { with: ["fire", "holy"], targetLacks: ["undead", "blind"] },
      to: "self",
      effects: [condition("dazed", { until: "save" })],
    },
    "When it takes a hit from fire or holy, if the attacker is not undead or blind, it is dazed until it saves.",
  ],
  [
    {
      most: 1,
      effects: [
        { kind: "cure", condition: "poisoned" },
        { kind: "cure", condition: "blind" },
        { kind: "bonus", key: "system.speed", amount: -5, until: "rest" },
      ],
    },
    "As an action, the target is no longer poisoned or blind and has −5 to its speed until a night's rest.",
  ],
  [{ on: "fall", effects: [{ kind: "text", text: "It screams!" }] }, "When it falls to 0 HP: It screams!"],
])("%# reads as %j", (stored, sentence) => {
  expect(say(stored)).toBe(sentence);
});

test("every trigger, target, condition and piece of gear has its words", () => {
  const effects = [
    ...conditionKeys().flatMap((key) => [condition(key), { kind: "cure", condition: key }]),
    ...GEAR_ACTIONS.flatMap((action) => GEAR_TARGETS.map((what) => ({ kind: "gear", action, what }))),
  ];
  const aimed = TRIGGERS.flatMap((on) =>
    WHOM.flatMap((to) => [0, 1, 3].map((most) => ({ on, to, most, effects: [damage("1")] }))),
  );
  const playable = [...aimed, ...effects.map((effect) => ({ effects: [effect] }))].filter(
    (stored) => !isProblem(tryPower(stored, "")),
  );
  expect(playable.length).toBeGreaterThan(150);
  for (const stored of playable) expect(say(stored)).toMatch(/^(?!.*(undefined|  ))[A-Z].*\.$/);
});
