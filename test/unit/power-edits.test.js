import { expect, test } from "vitest";
import { editPower, sparse } from "../../src/apps/power-form/edits.ts";
import { PRESETS } from "../../src/rules/powers/presets.ts";
import { EFFECT_KINDS } from "../../src/rules/powers/read-effect.ts";
import { readPower } from "../../src/rules/powers/read-power.ts";

const set = (stored, field, value) => editPower(stored, { action: "set", field, value });

test.each(Object.entries(PRESETS))("the preset %s is playable, and holds no default", (_name, preset) => {
  expect(sparse(readPower(preset, ""))).toEqual(preset);
});

test("an effect can become any kind, and keeps its formula where it can", () => {
  for (const kind of EFFECT_KINDS.filter((each) => each !== "interfere"))
    expect(set(PRESETS.potion, "effects.0.kind", kind).stored.effects[0].kind).toBe(kind);
  expect(set(PRESETS.potion, "effects.0.kind", "damage").stored.effects).toEqual([
    { kind: "damage", formula: "2d4 + 2" },
  ]);
});

test("whom it takes follows its trigger, but not a second effect", () => {
  expect(readPower(set(PRESETS.venom, "on", "turnStart").stored, "").to).toBe("enemies");
  expect(set(PRESETS.deathBurst, "on", "struck").stored.to).toBe("everyone");
  expect(editPower(PRESETS.regeneration, { action: "addEffect" }).stored.to).toBe("self");
});

test("a power that is made to recharge has one use a fight", () => {
  expect(set({}, "uses.recharge", "5").stored).toEqual({ uses: { recharge: 5 } });
});
