// Follows common/grid/_module.d.mts and GRID_TYPES in common/constants.d.mts.
import { BaseGrid, type GridConfig } from "./base.ts";
import { GridlessGrid } from "./gridless.ts";
import { HexagonalGrid } from "./hexagonal.ts";
import { SquareGrid } from "./square.ts";

export type { BaseGrid, GridConfig, Offset, Point } from "./base.ts";
export { type Footprint, occupiedOffsets, snappedPosition, tokenCenter, tokenSize } from "./footprint.ts";

/** `foundry.grid` */
export const grid = { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid };

export function createGrid(config: GridConfig): BaseGrid {
  const { type = 1 } = config;
  if (type === 0) return new GridlessGrid(config);
  if (type === 1) return new SquareGrid(config);
  if (![2, 3, 4, 5].includes(type)) throw new Error(`${type} is not a grid type.`);
  return new HexagonalGrid({ ...config, columns: type >= 4, even: type % 2 === 1 });
}
