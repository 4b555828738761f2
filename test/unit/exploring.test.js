import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withFlame, withoutFlame } from "../../src/rules/light.ts";
import { clockAt, shareRations } from "../../src/rules/resting.ts";

const SEEDED = { seed: 7, numRuns: 300 };

describe("A token's light", () => {
  const glow = fc.record({
    bright: fc.nat(60),
    dim: fc.nat(120),
    angle: fc.constantFrom(60, 360),
    color: fc.constantFrom(null, "#3366ff", "#ff9b4a"),
    alpha: fc.constantFrom(0.2, 0.5),
    flicker: fc.constantFrom(null, "pulse", "torch"),
  });

  test("is never dimmed by a flame, and comes back whole", () => {
    fc.assert(
      fc.property(glow, fc.nat(40), (own, radius) => {
        const lent = withFlame(own, radius);
        expect([lent.bright, lent.dim]).toEqual([
          Math.max(own.bright, radius),
          Math.max(own.dim, 2 * radius),
        ]);
        expect(withoutFlame(lent, { own, lent })).toEqual({ ...own });
      }),
      SEEDED,
    );
  });

  test("keeps what was changed while the flame burned", () => {
    const own = { bright: 0, dim: 5, angle: 360, color: null, alpha: 0.5, flicker: null };
    const lent = withFlame(own, 20);
    expect(withoutFlame({ ...lent, dim: 15 }, { own, lent })).toEqual({ ...own, dim: 15 });
  });
});

describe("Sharing rations", () => {
  test("takes from whoever has most, once they have eaten", () => {
    expect(shareRations([0, 1, 3, 0, 0], [0, 1, 2, 3, 4])).toEqual([2, 1, 2, 2, null]);
    expect(shareRations([0, 1], [0])).toEqual([1]);
  });

  test("feeds as many as there is food for, and overdraws nobody", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(3), fc.boolean()), { minLength: 1, maxLength: 8 }), (party) => {
        const rations = party.map(([count]) => count);
        const eaters = party.flatMap(([, eats], place) => (eats ? [place] : []));
        const givers = shareRations(rations, eaters).filter((giver) => giver !== null);
        expect(givers.length).toBe(
          Math.min(
            eaters.length,
            rations.reduce((a, b) => a + b),
          ),
        );
        for (const [place, count] of rations.entries())
          expect(givers.filter((giver) => giver === place).length).toBeLessThanOrEqual(count);
      }),
      SEEDED,
    );
  });
});

test.each([
  [0, 1, "00:00"],
  [659, 1, "00:10"],
  [86_399, 1, "23:59"],
  [86_400 + 8 * 3600, 2, "08:00"],
  [-600, 0, "23:50"],
])("%i seconds is day %i, %s", (seconds, day, time) => {
  expect(clockAt(seconds)).toEqual({ day, time });
});
