import { figuresOf, storedFigureOf, shownName } from "../../play/card/figures.ts";
import { giveItem, isCarried } from "./editing/drop-item.ts";

async function giveAt(uuid: string, x: number, y: number): Promise<void> {
  const under = canvas.tokens?.placeables.filter(({ visible, center, w, h }) => {
    return visible && Math.abs(x - center.x) <= w / 2 && Math.abs(y - center.y) <= h / 2;
  });
  const figure = figuresOf(under?.map((token) => token.document) ?? []).at(-1);
  const item: unknown = await fromUuid(uuid);
  if (figure && isCarried(item) && item.actor !== figure.actor)
    await giveItem(item, figure.actor, shownName(storedFigureOf(figure)));
}

/** A player usually can't open another's sheet, so a gift may be dropped on their token. */
export function takeGiftsOnTokens(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => {
    const { type, uuid, x, y } = data as { type?: unknown; uuid?: unknown; x: number; y: number };
    if (type === "Item" && typeof uuid === "string") void giveAt(uuid, x, y);
  });
}
