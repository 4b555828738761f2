// The mouse and keyboard controls of the board, after Foundry's default key bindings.
import type { Point } from "../../common/grid/index.ts";
import { game } from "../core/globals.ts";
import { track } from "../core/idle.ts";
import { canvas } from "./canvas.ts";
import type { TokenHud } from "./hud.ts";
import { face, step } from "./movement.ts";
import { type TokenView, toggleTarget } from "./token-view.ts";
import type { Token } from "./token.ts";

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

function openSheet({ actor }: Token): void {
  if (actor?.testUserPermission(game.user, "LIMITED")) actor.sheet.render({ force: true });
}

export function listenToToken(view: TokenView, hud: TokenHud): void {
  const { token, body } = view;
  body.addEventListener("click", ({ shiftKey }) => {
    if (!token.isOwner) token.setTarget(!(shiftKey && token.isTargeted), { releaseOthers: !shiftKey });
    else if (shiftKey && token.controlled) token.release();
    else token.control({ releaseOthers: !shiftKey });
  });
  body.addEventListener("dblclick", () => openSheet(token));
  body.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // Opened while the button is still down, the popover would take its release as a dismissal.
    if (event.buttons === 0) hud.open(view);
    else body.addEventListener("pointerup", () => hud.open(view), { once: true });
  });
  view.menu.addEventListener("click", () => hud.open(view));
  body.addEventListener("keydown", (event) => {
    if (event.key === "Enter") openSheet(token);
    else if (event.key.toLowerCase() === "c" && isPlain(event)) hud.open(view);
    else return;
    event.preventDefault();
  });
}

function isPlain({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}

export function listenToKeys(stage: HTMLElement): void {
  const tokenIn = (selector: string): Token | undefined =>
    canvas.tokens?.get(stage.querySelector<HTMLElement>(selector)?.dataset.tokenId ?? "");

  document.addEventListener("keydown", (event) => {
    const { target, key, shiftKey } = event;
    if (!(target instanceof HTMLElement) || !isPlain(event) || event.defaultPrevented) return;
    if (target.isContentEditable || target.matches("input, textarea, select")) return;
    const pointedAt = tokenIn(".token:hover") ?? tokenIn(".token:focus-within");
    if (key.toLowerCase() === "t" && pointedAt) toggleTarget(pointedAt, event);
    if (target !== document.body && !stage.contains(target)) return;

    const selected = canvas.tokens?.controlled ?? [];
    const direction = ARROWS[key];
    if (direction && selected.length > 0) {
      event.preventDefault();
      for (const token of selected) (shiftKey ? face : step)(token, direction);
    }
    if (key === "Delete" && game.user.isGM) for (const token of selected) void track(token.document.delete());
  });
}
