// Follows common/grid/gridless.d.mts: every pixel is a space, and no two are adjacent.
import { BaseGrid, type Coordinates, type Offset, type Point, type Steps } from "./base.ts";

export class GridlessGrid extends BaseGrid {
  readonly type = 0;

  getCenterPoint(coords: Coordinates): Point {
    return "i" in coords ? { x: coords.j, y: coords.i } : { x: coords.x, y: coords.y };
  }

  override getTopLeftPoint(coords: Coordinates): Point {
    return this.getCenterPoint(coords);
  }

  getShape(): Point[] {
    return [];
  }

  protected offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  protected steps(): Steps {
    return { spaces: 0, diagonals: 0 };
  }
}
