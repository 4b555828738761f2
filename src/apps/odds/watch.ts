import { isCreature } from "../../data/guards.ts";
import { closestTo } from "../common/input.ts";

/** Has a sheet's attacks show their odds on hover and on focus. `next` holds its switches for the next attack. */
export function watchAttacks(sheet: HTMLElement, actor: unknown, next: ReadonlySet<string>): void {
  let clicks = 0;
  sheet.addEventListener("click", () => clicks++);
  const show = async (event: FocusEvent | PointerEvent): Promise<void> => {
    const button = closestTo(event, "[data-action=attack], [data-action=throw]");
    if (!button || button.contains(event.relatedTarget as Node | null) || !isCreature(actor)) return;
    const before = clicks;
    const { showAttackOdds } = await import("./hover.ts");
    await showAttackOdds(actor, button, next, () => clicks > before);
  };
  for (const type of ["pointerover", "focusin"] as const)
    sheet.addEventListener(type, (event) => void show(event));
}
