import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGrid, occupiedOffsets, snappedPosition, tokenCenter } from "../../table/common/grid/index.ts";

const gridOf = (type, diagonals) => createGrid({ type, size: 100, distance: 5, diagonals });
const offsets = fc.record({ i: fc.integer({ min: 0, max: 40 }), j: fc.integer({ min: 0, max: 40 }) });
const spacesOf = (grid, size) => {
  const token = { x: 431, y: 377, width: size, height: size };
  return occupiedOffsets(grid, { ...token, ...snappedPosition(grid, token) });
};

describe("a square grid", () => {
  test.each([
    [0, 20],
    [1, 5 + 15 * Math.SQRT2],
    [2, 27.5],
    [3, 35],
    [4, 25],
    [5, 30],
    [6, 35],
  ])("measures three diagonals and a step under rule %i", (rule, feet) => {
    expect(
      gridOf(1, rule).measurePath([
        { i: 0, j: 0 },
        { i: 3, j: 4 },
      ]).distance,
    ).toBeCloseTo(feet);
  });

  test("has diagonal neighbours unless diagonals are illegal", () => {
    expect(gridOf(1).getAdjacentOffsets({ x: 250, y: 250 })).toHaveLength(8);
    expect(gridOf(1, 6).getAdjacentOffsets({ x: 250, y: 250 })).toHaveLength(4);
  });

  test("gives a large token four spaces, and a tiny one a single space", () => {
    expect(spacesOf(gridOf(1), 2)).toEqual([
      { i: 4, j: 4 },
      { i: 4, j: 5 },
      { i: 5, j: 4 },
      { i: 5, j: 5 },
    ]);
    expect(spacesOf(gridOf(1), 0.5)).toHaveLength(1);
    expect(tokenCenter(gridOf(1), { x: 100, y: 0, width: 2, height: 2 })).toEqual({ x: 200, y: 100 });
  });

  test("snaps to centres and corners, and refuses the modes it doesn't model", () => {
    const point = { x: 180, y: 110 };
    expect(gridOf(1).getSnappedPoint(point, { mode: 0x1 })).toEqual({ x: 150, y: 150 });
    expect(gridOf(1).getSnappedPoint(point, { mode: 0xf0 })).toEqual({ x: 200, y: 100 });
    expect(() => gridOf(1).getSnappedPoint(point, { mode: 0x2 })).toThrow("doesn't model");
  });
});

describe.each([2, 3, 4, 5])("hexagonal grid type %i", (type) => {
  const grid = gridOf(type);

  test("finds each space from its centre, with six neighbours one space away", () => {
    const property = fc.property(offsets, (offset) => {
      const center = grid.getCenterPoint(offset);
      expect(grid.getOffset(center)).toEqual(offset);
      const paths = grid.getAdjacentOffsets(offset).map((other) => grid.measurePath([offset, other]));
      expect(paths.map((path) => [path.distance, path.euclidean.toFixed(6)])).toEqual(
        Array.from({ length: 6 }, () => [5, "5.000000"]),
      );
    });
    fc.assert(property, { seed: 1 });
  });

  test("gives tokens 1, 3, 7 and 12 spaces", () => {
    const distinct = (size) => new Set(spacesOf(grid, size).map(({ i, j }) => `${i},${j}`)).size;
    expect([1, 2, 3, 4].map(distinct)).toEqual([1, 3, 7, 12]);
  });
});

test("a gridless scene has no spaces or neighbours, and measures straight lines", () => {
  const grid = gridOf(0);
  expect(spacesOf(grid, 2)).toEqual([]);
  expect(grid.testAdjacency({ x: 0, y: 0 }, { x: 1, y: 0 })).toBe(false);
  expect(
    grid.measurePath([
      { x: 0, y: 0 },
      { x: 300, y: 400 },
    ]).distance,
  ).toBe(25);
});
