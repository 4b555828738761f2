// Follows common/grid/hexagonal.d.mts. A grid of columns is a grid of rows with its axes swapped.
import { BaseGrid, type Coordinates, type GridConfig, type Offset, type Point, type Steps } from "./base.ts";

export class HexagonalGrid extends BaseGrid {
  readonly type: number;
  readonly columns: boolean;
  readonly even: boolean;
  readonly #pointToPoint: number;

  constructor(config: GridConfig & { columns?: boolean; even?: boolean }) {
    super(config);
    this.columns = config.columns ?? false;
    this.even = config.even ?? false;
    this.type = 2 + (this.columns ? 2 : 0) + (this.even ? 1 : 0);
    this.#pointToPoint = (this.size * 2) / Math.sqrt(3);
    if (this.columns) this.sizeX = this.#pointToPoint;
    else this.sizeY = this.#pointToPoint;
  }

  getCenterPoint(coords: Coordinates): Point {
    const { i, j } = this.#swapOffset(this.getOffset(coords));
    return this.#swap({
      x: (j + 0.5 + this.#shift(i)) * this.size,
      y: (0.75 * i + 0.5) * this.#pointToPoint,
    });
  }

  getShape(): Point[] {
    const radius = this.#pointToPoint / 2;
    return [0, 1, 2, 3, 4, 5]
      .map((corner) => (corner * Math.PI) / 3)
      .map((angle) => this.#swap({ x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius }));
  }

  protected offsetAt(point: Point): Offset {
    const { x, y } = this.#swap(point);
    const row = Math.floor(y / (0.75 * this.#pointToPoint));
    const inRow = (i: number): Offset =>
      this.#swapOffset({ i, j: Math.floor(x / this.size - this.#shift(i)) });
    const gap = (offset: Offset): number => {
      const center = this.getCenterPoint(offset);
      return Math.hypot(center.x - point.x, center.y - point.y);
    };
    const [above, below] = [inRow(row - 1), inRow(row)];
    return gap(above) < gap(below) ? above : below;
  }

  protected steps(from: Offset, to: Offset): Steps {
    const [a, b] = [this.#swapOffset(from), this.#swapOffset(to)];
    const rows = Math.abs(a.i - b.i);
    const across = Math.abs(a.j + this.#shift(a.i) - b.j - this.#shift(b.i));
    return { spaces: rows + Math.max(0, across - rows / 2), diagonals: 0 };
  }

  #shift(row: number): number {
    return (row % 2 === 0) === this.even ? 0.5 : 0;
  }

  #swap({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  #swapOffset({ i, j }: Offset): Offset {
    return this.columns ? { i: j, j: i } : { i, j };
  }
}
