type Token = TokenDocument.Implementation;

/** Without a grid, neighbours are those whose edges are within half a square. */
function nearlyTouch(first: Token, second: Token, gridSize: number): boolean {
  const [a, b] = [first.getCenterPoint(), second.getCenterPoint()];
  const [sizeA, sizeB] = [first.getSize(), second.getSize()];
  const gapX = Math.abs(a.x - b.x) - (sizeA.width + sizeB.width) / 2;
  const gapY = Math.abs(a.y - b.y) - (sizeA.height + sizeB.height) / 2;
  return Math.hypot(Math.max(0, gapX), Math.max(0, gapY)) <= gridSize / 2;
}

export function areAdjacent(first: Token, second: Token): boolean {
  const grid = first.parent?.grid;
  if (!grid || first.parent !== second.parent) return false;
  if (grid.isGridless) return nearlyTouch(first, second, grid.size);
  const spaces = second.getOccupiedGridSpaceOffsets();
  return first
    .getOccupiedGridSpaceOffsets()
    .some((a) => spaces.some((b) => (a.i === b.i && a.j === b.j) || grid.testAdjacency(a, b)));
}

/** The way from one token to another, in Foundry's degrees: 0 is south, and they run clockwise. */
export function bearing(from: Token, to: Token): number {
  const [a, b] = [from.getCenterPoint(), to.getCenterPoint()];
  return ((Math.atan2(a.x - b.x, b.y - a.y) * 180) / Math.PI + 360) % 360;
}
