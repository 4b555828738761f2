// Moves tokens by drag and by arrow key. As in Foundry, a token turns the way that it moves, and 0° is south.
import { type Point, snappedPosition, tokenCenter } from "../../common/grid/index.ts";
import { track } from "../core/idle.ts";
import { contains, pointerPosition } from "./geometry.ts";
import type { Token } from "./token.ts";
import type { TokenView } from "./token-view.ts";

const DRAG_THRESHOLD = 5;
let lastMove: Promise<unknown> = Promise.resolve();

/** Moves wait their turn, so that quick key presses each start where the last one ended. */
function inOrder(move: () => Promise<unknown>): void {
  lastMove = track(lastMove.then(move).catch(console.error));
}

function rotationTowards({ x, y }: Point): number {
  return Math.round((Math.atan2(y, x) * 180) / Math.PI + 270) % 360;
}

async function moveBy(token: Token, { x, y }: Point): Promise<void> {
  const { width, height } = token.document;
  const to = snappedPosition(token.scene.grid, { x: token.x + x, y: token.y + y, width, height });
  if (to.x === token.x && to.y === token.y) return;
  if (!contains(token.scene, tokenCenter(token.scene.grid, { ...to, width, height }))) return;
  await token.document.update({ ...to, rotation: rotationTowards({ x: to.x - token.x, y: to.y - token.y }) });
}

export function step(token: Token, direction: Point): void {
  const { size } = token.scene.grid;
  inOrder(() => moveBy(token, { x: direction.x * size, y: direction.y * size }));
}

export function face(token: Token, direction: Point): void {
  inOrder(() => token.document.update({ rotation: rotationTowards(direction) }));
}

export function makeDraggable(view: TokenView, stage: HTMLElement): void {
  const { token, body, element } = view;
  body.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || !token.isOwner) return;
    const listening = new AbortController();
    const { signal } = listening;
    const start = pointerPosition(stage, token.scene, down);
    let shift: Point | undefined;

    const follow = (event: PointerEvent): void => {
      if (!shift && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_THRESHOLD)
        return;
      const now = pointerPosition(stage, token.scene, event);
      shift = { x: now.x - start.x, y: now.y - start.y };
      element.classList.add("dragged");
      view.position(shift);
    };
    const finish = (event: PointerEvent): void => {
      listening.abort();
      const moved = event.type === "pointerup" ? shift : undefined;
      inOrder(async () => {
        if (moved) await moveBy(token, moved);
        element.classList.remove("dragged");
        if (shift) view.refresh();
      });
    };
    body.setPointerCapture(down.pointerId);
    body.addEventListener("pointermove", follow, { signal });
    body.addEventListener("pointerup", finish, { signal });
    body.addEventListener("pointercancel", finish, { signal });
  });
}
