/** Follows client/helpers/interaction/client-keybindings.d.mts. */
import { game } from "./globals.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  name: string;
  hint?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?(context: object): unknown;
}

export class ClientKeybindings {
  readonly actions = new Map<string, Action>();
  #started = false;

  register(namespace: string, name: string, action: Action): void {
    if (this.#started) throw new Error("A keybinding can't be registered after the init hook.");
    this.actions.set(`${namespace}.${name}`, action);
  }

  get(namespace: string, name: string): Binding[] {
    const action = this.actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`"${namespace}.${name}" is not a registered keybinding.`);
    return [...(action.uneditable ?? []), ...(action.editable ?? [])];
  }

  start(): void {
    this.#started = true;
    window.addEventListener("keydown", (event) => this.#onKeyDown(event));
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || document.activeElement?.matches("input, textarea, select, [contenteditable]")) return;
    const held = { Shift: event.shiftKey, Control: event.ctrlKey || event.metaKey, Alt: event.altKey };
    const matches = ({ key, modifiers = [] }: Binding): boolean =>
      key === event.code && Object.entries(held).every(([name, down]) => down === modifiers.includes(name));
    const context = { event, key: event.code, isShift: held.Shift, isControl: held.Control, isAlt: held.Alt };
    for (const action of this.actions.values()) {
      if (action.restricted && !game.user.isGM) continue;
      const bindings = [...(action.uneditable ?? []), ...(action.editable ?? [])];
      if (bindings.some(matches) && action.onDown?.(context)) return event.preventDefault();
    }
  }
}
