/** Follows client/helpers/hooks.d.mts. */
import { deprecated, fault } from "../../common/strict.ts";
import { track } from "./idle.ts";

type Listener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  listener: Listener;
  once: boolean;
}

const RETIRED: Record<string, string> = { renderChatMessage: "renderChatMessageHTML" };
const registrations = new Map<string, Registration[]>();
let lastId = 0;

function run(hook: string, { id, listener, once }: Registration, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    const result = listener(...(args as never[]));
    if (result instanceof Promise) track(result).catch(fault);
    return result;
  } catch (error) {
    // An error in a listener for errors would otherwise go round for ever.
    return hook === "error" ? fault(error) : Hooks.onError("Hooks.#call", error as Error);
  }
}

export const Hooks = {
  on(hook: string, listener: Listener, { once = false } = {}): number {
    const instead = RETIRED[hook];
    if (instead) deprecated(`The ${hook} hook`, instead);
    registrations.set(hook, [...(registrations.get(hook) ?? []), { id: ++lastId, listener, once }]);
    return lastId;
  },

  once(hook: string, listener: Listener): number {
    return Hooks.on(hook, listener, { once: true });
  },

  off(hook: string, which: number | Listener): void {
    const kept = registrations.get(hook)?.filter(({ id, listener }) => id !== which && listener !== which);
    registrations.set(hook, kept ?? []);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const registration of registrations.get(hook) ?? []) run(hook, registration, args);
    return true;
  },

  /** Stops at the first listener that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return (registrations.get(hook) ?? []).every((registration) => run(hook, registration, args) !== false);
  },

  onError(location: string, error: Error): void {
    Hooks.callAll("error", location, error, {});
    fault(error);
  },
};
