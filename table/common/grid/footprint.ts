// Follows getSize, getCenterPoint, getSnappedPosition and getOccupiedGridSpaceOffsets
// in common/documents/token.d.mts.
import type { BaseGrid, Offset, Point } from "./base.ts";
import { HexagonalGrid } from "./hexagonal.ts";

/** A token's top left corner in pixels, and its size in grid spaces. */
export interface Footprint extends Point {
  width: number;
  height: number;
}

type Size = Pick<Footprint, "width" | "height">;

export function tokenSize(grid: BaseGrid, { width, height }: Size): Size {
  // Neighbouring lines of hexagons overlap by a quarter.
  const nested = (spaces: number): number => (spaces < 1 ? spaces : 0.75 * spaces + 0.25);
  if (!(grid instanceof HexagonalGrid)) return { width: width * grid.size, height: height * grid.size };
  return {
    width: (grid.columns ? nested(width) : width) * grid.sizeX,
    height: (grid.columns ? height : nested(height)) * grid.sizeY,
  };
}

export function tokenCenter(grid: BaseGrid, token: Footprint): Point {
  const { width, height } = tokenSize(grid, token);
  return { x: token.x + width / 2, y: token.y + height / 2 };
}

export function occupiedOffsets(grid: BaseGrid, token: Footprint): Offset[] {
  return grid.isGridless ? [] : spaceCenters(grid, token).map((center) => grid.getOffset(center));
}

export function snappedPosition(grid: BaseGrid, token: Footprint): Point {
  const [first = token] = spaceCenters(grid, token);
  const center = grid.getCenterPoint(first);
  return { x: Math.round(token.x + center.x - first.x), y: Math.round(token.y + center.y - first.y) };
}

/** A block of squares, or the roundest patch of hexagons: 1, 3, 7 and 12 for sizes 1 to 4. */
function spaceCenters(grid: BaseGrid, token: Footprint): Point[] {
  const center = tokenCenter(grid, token);
  const columns = grid instanceof HexagonalGrid && grid.columns;
  const lines = Math.ceil(columns ? token.width : token.height);
  const longest = Math.ceil(columns ? token.height : token.width);
  const lineGap = grid.isHexagonal ? (grid.size * Math.sqrt(3)) / 2 : grid.size;
  return spread(lines, lineGap).flatMap((across, line) => {
    const taper = grid.isHexagonal ? Math.abs(line - Math.floor((lines - 1) / 2)) : 0;
    return spread(Math.max(1, longest - taper), grid.size).map((along) => ({
      x: center.x + (columns ? across : along),
      y: center.y + (columns ? along : across),
    }));
  });
}

function spread(count: number, gap: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * gap);
}
