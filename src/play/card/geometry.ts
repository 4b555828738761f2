type Token = TokenDocument.Implementation;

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

/** Without a grid, neighbours are those whose edges are within half a square. */
function nearlyTouch(first: Token, second: Token, gridSize: number): boolean {
  const [a, b] = [centerOf(first), centerOf(second)];
  const [sizeA, sizeB] = [first.getSize(), second.getSize()];
  const gapX = Math.abs(a.x - b.x) - (sizeA.width + sizeB.width) / 2;
  const gapY = Math.abs(a.y - b.y) - (sizeA.height + sizeB.height) / 2;
  return Math.hypot(Math.max(0, gapX), Math.max(0, gapY)) <= gridSize / 2;
}

export function areAdjacent(first: Token, second: Token): boolean {
  const grid = first.parent?.grid;
  if (!grid || first.parent !== second.parent) return false;
  if (grid.isGridless) return nearlyTouch(first, second, grid.size);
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
