// Follows Roll.replaceFormulaData in client/dice/roll.d.mts.
import { host } from "../play/host.ts";

export const DATA_REFERENCE = /@([\w.-]+)/g;

export function replaceFormulaData(
  formula: string,
  data: object,
  { missing, warn }: { missing?: string; warn?: boolean } = {},
): string {
  return formula.replaceAll(DATA_REFERENCE, (reference, path: string) => {
    const value = path.split(".").reduce<unknown>((parent, key) => Object(parent)[key], data);
    if (value !== undefined && value !== null) return String(value as string).trim();
    if (warn) host.ui.notifications.warn(`The roll data has no ${reference}.`);
    return missing ?? reference;
  });
}
