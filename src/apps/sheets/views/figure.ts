import { t } from "../../../i18n.ts";
import { REGIONS, SIDES, type Region, type Side } from "../../../rules/coverage.ts";

// The figure is drawn about x = 0. A limb is drawn once, on the viewer's right, and mirrored.
const ARM = "M22 43.5Q33 44 34 58L37 80Q42 90 43 110L35.5 112Q29 97 27 83L23 63Q20 54 22 43.5Z";
const HAND = "M35.5 114L43.5 112L50 120Q50 123 46 120.5L47 131Q42 136 38 131Q34 123 35.5 114Z";
const THIGH = "M21.5 112.5Q24.5 134 19.5 159Q13 155 6 159Q2 142 2.5 125Q11 115 21.5 112.5Z";
const SHIN =
  "M6 161.5Q13 157.5 19.5 161.5Q23 177 17.5 203L24 213Q25 217 20 217H9Q6.5 212 8.5 203Q3.5 179 6 161.5Z";

const SHAPES: Record<Region, string> = {
  skull: "M-12.5 16C-13 6 -7 1 0 1S13 6 12.5 16Q0 13 -12.5 16Z",
  face: "M-12.5 18Q0 15 12.5 18C12 26 9 30 6 33V37H-6V33C-9 30 -12 26 -12.5 18Z",
  upperTorso: "M-7 39H7Q12 42 20 43Q18 54 21 63L18.5 80Q0 72 -18.5 80L-21 63Q-18 54 -20 43Q-12 42 -7 39Z",
  lowerTorso: "M-18 82Q0 74 18 82L17 92L21 110Q10 113 2 122H-2Q-10 113 -21 110L-17 92Z",
  hands: HAND,
  leftArm: ARM,
  rightArm: ARM,
  leftThigh: THIGH,
  rightThigh: THIGH,
  leftShin: SHIN,
  rightShin: SHIN,
};

/** −1 mirrors. Seen from the front, the figure's left is on the viewer's right. */
function mirrorings(region: Region, side: Side): number[] {
  if (region === "hands") return [1, -1];
  return [region.startsWith("right") === (side === "front") ? -1 : 1];
}

/** The DR at which a region is shaded in full. */
const DARKEST_DR = 6;
const LIGHTEST_SHADE = 0.3;

export function shadeOf(dr: number): number {
  return LIGHTEST_SHADE + (1 - LIGHTEST_SHADE) * Math.min(1, dr / DARKEST_DR);
}

/** The body, front and rear. `drAt` gives null for a region that is bare. */
export function figureView(drAt: (side: Side, region: Region) => number | null, clickable: boolean): object {
  const sides = SIDES.map((side) => ({
    side,
    label: t(`Sheet.Side.${side}`),
    regions: REGIONS.map((region) => {
      const dr = drAt(side, region);
      const label = t("Sheet.RegionOnSide", {
        region: t(`Sheet.Region.${region}`),
        side: t(`Sheet.Side.${side}`),
      });
      return {
        region,
        label,
        summary: dr === null ? t("Sheet.Bare", { label }) : t("Sheet.Covered", { label, dr }),
        covered: dr !== null,
        shade: clickable ? 1 : shadeOf(dr ?? 0),
        shape: SHAPES[region],
        mirrorings: mirrorings(region, side),
      };
    }),
  }));
  return { sides, clickable };
}
