import type { Cast } from "../../data/message/card.ts";

/** The result in a casting's last slot. */
export function strainOf({ dice, order }: Cast): number {
  return dice[order.at(-1) ?? 0]?.result ?? 0;
}
