import fc from "fast-check";
import { expect, test } from "vitest";
import english from "../../../lang/en/statblock.json" with { type: "json" };
import { readPower } from "../../../src/rules/powers/read-power.ts";
import { SAMPLES, TRICKY } from "./samples.js";
import { convertAll } from "./support.js";

const TEXTS = [...Object.values(SAMPLES).flatMap((samples) => samples.map(([text]) => text)), ...TRICKY];
const TOKENS = [...new Set(TEXTS.flatMap((text) => text.match(/\w+|\W/g)))];
const ODDITIES = [
  "0",
  "d0",
  "0d0",
  "999d999",
  "99999999999",
  "1/0",
  "-",
  "((",
  "]]",
  "×",
  "\0",
  "\ud800",
  "&#0;",
  "&valueOf;",
];
const piece = fc.oneof(
  fc.constantFrom(...TOKENS),
  fc.constantFrom(...ODDITIES),
  fc.string({ unit: "binary", maxLength: 3 }),
);

const soup = fc.array(piece, { maxLength: 80, size: "max" }).map((pieces) => pieces.join(" "));
const damaged = fc
  .tuple(fc.constantFrom(...TEXTS), fc.array(fc.tuple(fc.nat(600), fc.nat(8), piece), { maxLength: 8 }))
  .map(([sample, edits]) =>
    edits.reduce((text, [at, length, inserted]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + inserted + text.slice(start + length);
    }, sample),
  );

const numbersIn = (value) =>
  typeof value === "number"
    ? [value]
    : value && typeof value === "object"
      ? Object.values(value).flatMap(numbersIn)
      : [];
const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

test("any text gives finite numbers, a monster within the models' ranges, powers that play, and whole messages", () => {
  let converted = 0;
  fc.assert(
    fc.property(fc.oneof(soup, damaged), (text) => {
      for (const conversion of convertAll(text)) {
        converted++;
        const { level, defense, morale, attacks, powers } = conversion.monster;
        expect(numbersIn(conversion).every(Number.isFinite)).toBe(true);
        expect(within(level, 0, 50) && within(defense, 1, 5) && within(morale ?? 7, 2, 12)).toBe(true);
        for (const { count, routine, flatDamage } of attacks)
          expect(within(count, 1, 12) && within(routine, 1, 20) && within(flatDamage, 0, 999)).toBe(true);
        for (const { power } of powers) expect(readPower(power, "")).toMatchObject(power);
        for (const { key, data } of conversion.warnings)
          for (const [, name] of english.PENNETRA.Statblock.Warning[key].matchAll(/\{(\w+)\}/g))
            expect(data).toHaveProperty(name);
      }
    }),
    { seed: 2024, numRuns: 1200 },
  );
  expect(converted).toBeGreaterThan(400);
}, 60_000);
