// Follows User#assignHotbarMacro in client/documents/user.d.mts.
import type { Data } from "../../common/utils/index.ts";

interface HotbarUser {
  readonly _source: Data;
  update(changes: Data, options: Data): Promise<unknown>;
}

const SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

export async function assignHotbarMacro(
  user: HotbarUser,
  macro: { id: string | null } | null,
  slot?: number | string | null,
  { fromSlot }: { fromSlot?: number | undefined } = {},
): Promise<unknown> {
  const hotbar = { ...(user._source.hotbar as Data) };
  const chosen = slot ? Number(slot) : SLOTS.find((free) => !hotbar[free]);
  if (!chosen || !SLOTS.includes(chosen)) throw new Error("A macro needs a free hotbar slot from 1 to 50.");
  if (fromSlot) hotbar[fromSlot] = hotbar[chosen];
  hotbar[chosen] = macro?.id;
  const filled = Object.fromEntries(Object.entries(hotbar).filter(([, id]) => id));
  return user.update({ hotbar: filled }, { diff: false, recursive: false });
}
