import { t } from "../../i18n.ts";
import { pause } from "../../queue.ts";

/** One thing to try. It throws when it finds a fault. */
export interface Check {
  name: string;
  run(): Promise<void>;
}

/** Thrown by a check that can't be tried here, with the reason. */
export class NotTried extends Error {}

/** `what` is a key under PENNETRA.SelfCheck.Needs. */
export function needs(what: string, isMet: boolean): void {
  if (!isMet) throw new NotTried(t(`SelfCheck.Needs.${what}`));
}

/** Long enough for 3D dice and a slow connection. */
const PATIENCE_MS = 20_000;

/** `what` is a key under PENNETRA.SelfCheck.What. */
export function expectSame(what: string, found: unknown, expected: unknown): void {
  if (found === expected) return;
  const words = { what: t(`SelfCheck.What.${what}`), found: String(found), expected: String(expected) };
  throw new Error(t("SelfCheck.mismatch", words));
}

/** For what another client, or a hook, is still working on. */
export async function expectSoon(what: string, read: () => unknown, expected: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (read() !== expected && Date.now() < deadline) await pause(25);
  expectSame(what, read(), expected);
}

export function present<Value>(what: string, value: Value | null | undefined): Value {
  if (value === null || value === undefined)
    throw new Error(t("SelfCheck.missing", { what: t(`SelfCheck.What.${what}`) }));
  return value;
}
