import { tokenOf } from "../../play/card/figures.ts";

/** Foundry's own tracker marks a token with these, which its types keep protected. */
interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): unknown;
  _onHoverOut(event: Event): unknown;
}

let marked: string[] = [];

/** Null for a token that isn't on the scene in view. */
function shownToken(uuid: string): Hoverable | null {
  const token = tokenOf({ token: uuid });
  return token && token.parent === canvas.scene ? (token.object as unknown as Hoverable | null) : null;
}

/** Marks these tokens on the map as if the pointer were over each, and no others. */
export function markTokens(uuids: readonly string[]): void {
  const event = new PointerEvent("pointerover");
  for (const uuid of marked) if (!uuids.includes(uuid)) shownToken(uuid)?._onHoverOut(event);
  for (const uuid of uuids)
    if (!marked.includes(uuid)) shownToken(uuid)?._onHoverIn(event, { hoverOutOthers: false });
  marked = [...uuids];
}
