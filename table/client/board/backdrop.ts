// A scene's picture and its grid lines.
import type { BaseGrid } from "../../common/grid/index.ts";
import { asData } from "../../common/utils/index.ts";
import type { Scene } from "../documents/index.ts";
import { type Child, element } from "../play/dom.ts";
import { sceneRectangle } from "./geometry.ts";

export function backdrop(scene: Scene): Child[] {
  const { src } = scene.background;
  return [
    src && element("img", { class: "board-picture", src, alt: "", draggable: false }),
    gridLines(scene),
  ];
}

function gridLines(scene: Scene): Element {
  const { x, y, width, height } = sceneRectangle(scene);
  const { grid } = scene;
  // Two lines of spaces each way repeat on every kind of grid.
  const [first, third] = [grid.getCenterPoint({ i: 0, j: 0 }), grid.getCenterPoint({ i: 2, j: 2 })];
  const tile = `width="${third.x - first.x}" height="${third.y - first.y}"`;
  const lines = element("div", { class: "board-grid" });
  if (grid.isGridless || asData(scene._source.grid).alpha === 0) return lines;
  lines.innerHTML = `<svg viewBox="${x} ${y} ${width} ${height}" aria-hidden="true">
    <pattern id="board-spaces" patternUnits="userSpaceOnUse" ${tile}><path d="${outlines(grid)}" stroke-width="${grid.size / 50}"/></pattern>
    <rect x="${x}" y="${y}" width="${width}" height="${height}" fill="url(#board-spaces)"/></svg>`;
  return lines;
}

function outlines(grid: BaseGrid): string {
  const around = [-1, 0, 1, 2];
  const spaces = around.flatMap((i) => around.map((j) => grid.getVertices({ i, j })));
  return spaces.map((corners) => `M${corners.map(({ x, y }) => `${x},${y}`).join("L")}Z`).join("");
}
