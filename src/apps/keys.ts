import { SYSTEM_ID } from "../constants.ts";

/** A key binding's modifier, as Foundry itself spells it. */
export const SHIFT = "Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;

/** Anywhere but on a form's control, Foundry takes Tab to select the next token and Space to pause the game. */
export function keepKeysInOurMarkup(): void {
  document.addEventListener("keydown", (event) => {
    const onOurs = event.target instanceof Element && event.target.closest(`.${SYSTEM_ID}`);
    if (onOurs && (event.key === "Tab" || event.key === " ")) event.stopPropagation();
  });
}
