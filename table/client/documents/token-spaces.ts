/** Follows getOccupiedGridSpaceOffsets in common/documents/token.d.mts. */
import type { TokenDocument } from "./token.ts";

/** The spaces whose centres the token covers. On hexes its shape is taken to be an ellipse. Empty when gridless. */
export function occupiedOffsets(token: TokenDocument): { i: number; j: number }[] {
  const grid = token.parent?.grid;
  if (!grid || grid.isGridless) return [];
  const centre = token.getCenterPoint();
  const { width, height } = token.getSize();
  const middle = grid.getOffset({ x: centre.x, y: centre.y });
  const reach = Math.ceil(Math.max(token.width, token.height));
  const offsets = [];
  for (let i = middle.i - reach; i <= middle.i + reach; i++) {
    for (let j = middle.j - reach; j <= middle.j + reach; j++) {
      const point = grid.getCenterPoint({ i, j });
      const [dx, dy] = [(point.x - centre.x) / (width / 2), (point.y - centre.y) / (height / 2)];
      if (grid.isSquare ? dx > -1 && dx <= 1 && dy > -1 && dy <= 1 : Math.hypot(dx, dy) < 0.9)
        offsets.push({ i, j });
    }
  }
  return offsets.length > 0 ? offsets : [{ i: middle.i, j: middle.j }];
}
