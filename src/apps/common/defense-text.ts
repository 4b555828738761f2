import { decimal, t } from "../../i18n.ts";
import { listed } from "../../rules/effect-phrases.ts";

export function shareName(multiplier: number): string {
  if (multiplier === 0 || multiplier === 0.5) return t(multiplier ? "Sheet.Share.half" : "Sheet.Share.none");
  return t("Sheet.Share.other", { multiplier: decimal(multiplier) });
}

/** As in "No damage from anything but silver or magic". Blank for one that does nothing. */
export function defenseText({
  multiplier,
  tags,
  allBut,
}: {
  multiplier: number;
  tags: readonly string[];
  allBut: boolean;
}): string {
  const words = { share: shareName(multiplier), tags: listed(tags, t, "or") };
  if (tags.length === 0) return allBut ? t("Sheet.Share.fromAll", words) : "";
  return t(allBut ? "Sheet.Share.allBut" : "Sheet.Share.from", words);
}
