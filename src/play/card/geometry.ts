type Token = TokenDocument.Implementation;

/** The rules are in feet. On a map in any other unit, a square counts as this many. */
const USUAL_SQUARE_FEET = 5;

/** A token's own x and y follow its animation. Its source has where it is going. */
function placeOf({ _source: { x, y } }: Token): { x: number; y: number } {
  return { x, y };
}

function centerOf(token: Token): { x: number; y: number } {
  return token.getCenterPoint(placeOf(token));
}

function spacesOf(token: Token): foundry.grid.BaseGrid.Offset2D[] {
  return token.getOccupiedGridSpaceOffsets(placeOf(token));
}

/** From edge to edge, in pixels. */
function gapBetween(first: Token, second: Token): number {
  const [a, b] = [centerOf(first), centerOf(second)];
  const [sizeA, sizeB] = [first.getSize(), second.getSize()];
  const gapX = Math.abs(a.x - b.x) - (sizeA.width + sizeB.width) / 2;
  const gapY = Math.abs(a.y - b.y) - (sizeA.height + sizeB.height) / 2;
  return Math.hypot(Math.max(0, gapX), Math.max(0, gapY));
}

/**
 * The distance between the nearest squares of two tokens, by the scene's rule for diagonals, so neighbours are one
 * square apart. Height and walls don't count. Infinity for tokens on different scenes.
 */
export function feetBetween(first: Token, second: Token): number {
  const grid = first.parent?.grid;
  if (!grid || first.parent !== second.parent) return Infinity;
  const feetPerUnit = /^(ft|feet|foot|')/i.test(grid.units) ? 1 : USUAL_SQUARE_FEET / grid.distance;
  if (grid.isGridless)
    return Math.round(gapBetween(first, second) / grid.size + 1) * grid.distance * feetPerUnit;
  const spaces = spacesOf(second);
  // Every kind of grid measures this way, though the version 14 types declare it only on each subclass.
  const ruler = grid as { measurePath(path: object[], options: object): { distance: number } };
  const distances = spacesOf(first).flatMap((a) => spaces.map((b) => ruler.measurePath([a, b], {}).distance));
  return Math.round(Math.min(...distances) * feetPerUnit);
}

/** Without a grid, neighbours are those whose edges are within half a square. */
export function areAdjacent(first: Token, second: Token): boolean {
  const grid = first.parent?.grid;
  if (!grid || first.parent !== second.parent) return false;
  if (grid.isGridless) return gapBetween(first, second) <= grid.size / 2;
  const spaces = spacesOf(second);
  return spacesOf(first).some((a) =>
    spaces.some((b) => (a.i === b.i && a.j === b.j) || grid.testAdjacency(a, b)),
  );
}

/** The way from one token to another, in Foundry's degrees: 0 is south, and they run clockwise. */
export function bearing(from: Token, to: Token): number {
  const [a, b] = [centerOf(from), centerOf(to)];
  return ((Math.atan2(a.x - b.x, b.y - a.y) * 180) / Math.PI + 360) % 360;
}
