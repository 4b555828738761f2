// The board shows a scene without its padding.
import type { Point } from "../../common/grid/index.ts";
import type { Scene } from "../documents/index.ts";

export interface Rectangle extends Point {
  width: number;
  height: number;
}

export function sceneRectangle({ dimensions, width, height }: Scene): Rectangle {
  return { x: dimensions.sceneX, y: dimensions.sceneY, width, height };
}

/** Lays an element over a part of the scene, at any zoom. */
export function place(node: HTMLElement, scene: Scene, { x, y, width, height }: Rectangle): void {
  const whole = sceneRectangle(scene);
  node.style.left = `${(100 * (x - whole.x)) / whole.width}%`;
  node.style.top = `${(100 * (y - whole.y)) / whole.height}%`;
  node.style.width = `${(100 * width) / whole.width}%`;
  node.style.height = `${(100 * height) / whole.height}%`;
}

export function pointerPosition(
  stage: Element,
  scene: Scene,
  event: Pick<MouseEvent, "clientX" | "clientY">,
): Point {
  const whole = sceneRectangle(scene);
  const box = stage.getBoundingClientRect();
  const scale = whole.width / box.width;
  return { x: whole.x + (event.clientX - box.left) * scale, y: whole.y + (event.clientY - box.top) * scale };
}

export function contains(scene: Scene, point: Point): boolean {
  const { x, y, width, height } = sceneRectangle(scene);
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}
