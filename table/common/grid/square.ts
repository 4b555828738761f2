// Follows common/grid/square.d.mts and GRID_DIAGONALS in common/constants.d.mts.
import { BaseGrid, type Coordinates, type GridConfig, type Offset, type Point, type Steps } from "./base.ts";

const ILLEGAL_DIAGONALS = 6;
const ANY_VERTEX = 0xf0;

/** What a number of diagonal steps costs, under each diagonal rule in turn. */
const DIAGONAL_COSTS: ((steps: number) => number)[] = [
  (steps) => steps,
  (steps) => steps * Math.SQRT2,
  (steps) => steps * 1.5,
  (steps) => steps * 2,
  (steps) => Math.floor(steps * 1.5),
  (steps) => Math.ceil(steps * 1.5),
];

export class SquareGrid extends BaseGrid {
  readonly type = 1;
  readonly diagonals: number;

  constructor(config: GridConfig) {
    super(config);
    this.diagonals = config.diagonals ?? 0;
  }

  getCenterPoint(coords: Coordinates): Point {
    const { i, j } = this.getOffset(coords);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  getShape(): Point[] {
    const half = this.size / 2;
    return [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ];
  }

  protected offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  protected steps(from: Offset, to: Offset): Steps {
    const rows = Math.abs(from.i - to.i);
    const columns = Math.abs(from.j - to.j);
    if (this.diagonals === ILLEGAL_DIAGONALS) return { spaces: rows + columns, diagonals: 0 };
    return { spaces: Math.max(rows, columns), diagonals: Math.min(rows, columns) };
  }

  protected override lengthOf({ spaces, diagonals }: Steps): number {
    return spaces - diagonals + (DIAGONAL_COSTS[this.diagonals]?.(diagonals) ?? 0);
  }

  protected override snapSpots(point: Point, mode: number): Point[] | undefined {
    return (mode & ~ANY_VERTEX) === 0 ? this.getVertices(point) : super.snapSpots(point, mode);
  }
}
