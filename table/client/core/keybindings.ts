/** Follows client/helpers/interaction/client-keybindings.d.mts. The shell listens for the keys. */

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
  #closed = false;

  register(namespace: string, name: string, action: Action): void {
    if (this.#closed) throw new Error("A keybinding can't be registered after the init hook.");
    const modifiers = [...(action.editable ?? []), ...(action.uneditable ?? [])].flatMap(
      (each) => each.modifiers ?? [],
    );
    const unknown = modifiers.find((modifier) => !["Alt", "Control", "Shift"].includes(modifier));
    if (unknown) throw new Error(`"${unknown}" is not a value of KeyboardManager.MODIFIER_KEYS.`);
    this.actions.set(`${namespace}.${name}`, action);
  }

  get(namespace: string, name: string): Binding[] {
    const action = this.actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`"${namespace}.${name}" is not a registered keybinding.`);
    return [...(action.uneditable ?? []), ...(action.editable ?? [])];
  }

  closeRegistration(): void {
    this.#closed = true;
  }
}
