/** Follows client/helpers/interaction/keyboard-manager.d.mts. */
import { instances } from "../applications/api/application.ts";
import { isTag } from "../applications/dom.ts";
import { host, type KeyBinding } from "../applications/host.ts";
import { game } from "../core/globals.ts";

export function listenToKeys(): void {
  const listenIn = (realm: Window): void => {
    realm.addEventListener("keydown", dispatch);
    realm.addEventListener("keyup", dispatch);
  };
  listenIn(window);
  host.Hooks.on("openDetachedWindow", (_id: string, realm: Window) => listenIn(realm));
}

/** Key bindings rest while a form control has the focus. Escape too: a form that wants it must listen itself. */
function formHasFocus(focused: HTMLElement | null): boolean {
  if (!focused) return false;
  if ("keyboardFocus" in focused.dataset) return focused.dataset.keyboardFocus !== "false";
  if (isTag(focused, "button")) return focused.form !== null;
  return focused.isContentEditable || focused.matches("input, select, textarea");
}

function dispatch(event: KeyboardEvent): void {
  const focused = (event.currentTarget as Window).document.activeElement as HTMLElement | null;
  if (formHasFocus(focused)) return;
  const up = event.type === "keyup";
  const { code: key, shiftKey: isShift, altKey: isAlt, repeat } = event;
  const isControl = event.ctrlKey || event.metaKey;
  const modifiers = [isAlt && "Alt", isControl && "Control", isShift && "Shift"].filter(Boolean);
  const matches = ({ key: bound, modifiers: needed = [] }: KeyBinding): boolean =>
    bound === key && (up || needed.toSorted().join().toLowerCase() === modifiers.join().toLowerCase());

  for (const [id, action] of host.game.keybindings.actions) {
    if ((action.restricted && !host.game.user.isGM) || (repeat && !action.repeat)) continue;
    if (![...(action.editable ?? []), ...(action.uneditable ?? [])].some(matches)) continue;
    const context = { event, key, up, repeat, modifiers, isShift, isAlt, isControl, action: id };
    if (action[up ? "onUp" : "onDown"]?.(context)) return event.preventDefault();
  }
  // Foundry's own bindings take these two anywhere. The table leaves them to its own sidebar and board.
  const inSystem = focused?.closest(`.${game.system.id}`);
  if (inSystem && !up && (key === "Tab" || key === "Space")) event.preventDefault();
  if (key !== "Escape" || up) return;
  for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
}
