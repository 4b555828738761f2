// Follows common/grid/base.d.mts, in two dimensions.

export interface Point {
  x: number;
  y: number;
}

/** A grid space: its row and its column. */
export interface Offset {
  i: number;
  j: number;
}

export type Coordinates = Point | Offset;

export interface GridConfig {
  size: number;
  type?: number;
  distance?: number;
  units?: string;
  diagonals?: number;
}

export interface Steps {
  spaces: number;
  diagonals: number;
}

export interface Measurement extends Steps {
  distance: number;
  cost: number;
  euclidean: number;
}

const SNAP_TO_CENTER = 0x1;

export abstract class BaseGrid {
  abstract readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  sizeX: number;
  sizeY: number;

  constructor({ size, distance = 1, units = "" }: GridConfig) {
    if (!(size > 0)) throw new Error("A grid's size must be a positive number.");
    if (!(distance > 0)) throw new Error("A grid's distance must be a positive number.");
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
  }

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type > 1;
  }

  getOffset(coords: Coordinates): Offset {
    return "i" in coords ? { i: coords.i, j: coords.j } : this.offsetAt(coords);
  }

  abstract getCenterPoint(coords: Coordinates): Point;

  /** The corners of a space, measured from its centre. */
  abstract getShape(): Point[];

  getTopLeftPoint(coords: Coordinates): Point {
    const { x, y } = this.getCenterPoint(coords);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(coords: Coordinates): Point[] {
    const center = this.getCenterPoint(coords);
    return this.getShape().map(({ x, y }) => ({ x: center.x + x, y: center.y + y }));
  }

  getSnappedPoint(point: Point, { mode, resolution = 1 }: { mode: number; resolution?: number }): Point {
    if (mode === 0 || this.isGridless) return { x: point.x, y: point.y };
    const spots = resolution === 1 ? this.snapSpots(point, mode) : undefined;
    if (!spots)
      throw new Error(`The practice table doesn't model snapping mode ${mode} at resolution ${resolution}.`);
    return spots.reduce((best, spot) => (between(spot, point) < between(best, point) ? spot : best));
  }

  getAdjacentOffsets(coords: Coordinates): Offset[] {
    const { i, j } = this.getOffset(coords);
    return [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((right) => ({ i: i + down, j: j + right })))
      .filter((other) => this.testAdjacency({ i, j }, other));
  }

  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    if ("k" in a && "k" in b && a.k !== b.k) throw new Error("The practice table doesn't model elevation.");
    return this.steps(this.getOffset(a), this.getOffset(b)).spaces === 1;
  }

  measurePath(waypoints: Coordinates[]): Measurement {
    let [spaces, diagonals, pixels] = [0, 0, 0];
    for (const [index, to] of waypoints.entries()) {
      const from = waypoints[index - 1];
      if (!from) continue;
      const steps = this.steps(this.getOffset(from), this.getOffset(to));
      spaces += steps.spaces;
      diagonals += steps.diagonals;
      pixels += between(this.#point(from), this.#point(to));
    }
    const euclidean = (pixels / this.size) * this.distance;
    const distance = this.isGridless ? euclidean : this.lengthOf({ spaces, diagonals }) * this.distance;
    return { distance, cost: distance, spaces, diagonals, euclidean };
  }

  protected abstract offsetAt(point: Point): Offset;

  protected abstract steps(from: Offset, to: Offset): Steps;

  protected lengthOf({ spaces }: Steps): number {
    return spaces;
  }

  protected snapSpots(point: Point, mode: number): Point[] | undefined {
    return mode === SNAP_TO_CENTER ? [this.getCenterPoint(point)] : undefined;
  }

  #point(coords: Coordinates): Point {
    return "i" in coords ? this.getCenterPoint(coords) : coords;
  }
}

function between(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
