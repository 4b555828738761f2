// Follows Roll.replaceFormulaData in client/dice/roll.d.mts.
import { getProperty } from "../../common/utils/index.ts";
import { ui } from "../core/globals.ts";

export const DATA_REFERENCE = /@([\w.-]+)/g;

export function replaceFormulaData(
  formula: string,
  data: object,
  { missing, warn }: { missing?: string; warn?: boolean } = {},
): string {
  return formula.replaceAll(DATA_REFERENCE, (reference, path: string) => {
    const value = getProperty(data, path);
    if (value !== undefined && value !== null) return String(value as string).trim();
    if (warn) ui.notifications.warn(`The roll data has no ${reference}.`);
    return missing ?? reference;
  });
}
