import { t } from "../../../i18n.ts";
import { REGIONS, SIDES, type Region, type ArmorSide } from "../../../rules/coverage.ts";

// The figure is drawn about x = 0. A limb is drawn once, on the viewer's right, and mirrored.
const ARM = "M23 43Q36 42 39 58L37 60L39.5 79Q45 90 44.5 109L35.5 111Q29 97 28 83L24.5 64Q20.5 54 23 43Z";
const HAND = "M35 113L45.5 110.5L45 114L51 121Q50.5 124 47 121.5L48 131Q43 137 38.5 132Q35 124 36.5 116Z";
const THIGH = "M22.5 122Q24 140 20.5 158Q13 152 5 158Q1.5 142 2 126Q13 126 22.5 122Z";
const SHIN =
  "M5 160.5Q13 154.5 20.5 160.5Q24 177 18.5 202L26 213Q27 217 22 217H8Q5.5 212 7.5 202Q2.5 179 5 160.5Z";

const SHAPES: Record<Region, string> = {
  skull: "M-13.5 17C-14 7 -7 2 0 0C7 2 14 7 13.5 17Z",
  face: "M-13 19H13C13 27 10 31 7 33.5V37H-7V33.5C-10 31 -13 27 -13 19Z",
  upperTorso:
    "M-8 39H8Q13 42 21 42.5Q18.5 54 22.5 64L20 81Q0 74 -20 81L-22.5 64Q-18.5 54 -21 42.5Q-13 42 -8 39Z",
  lowerTorso: "M-19.5 83Q0 76 19.5 83L18.5 94L24 119Q12 124 0 124T-24 119L-18.5 94Z",
  hands: HAND,
  leftArm: ARM,
  rightArm: ARM,
  leftThigh: THIGH,
  rightThigh: THIGH,
  leftShin: SHIN,
  rightShin: SHIN,
};

/** −1 mirrors. Seen from the front, the figure's left is on the viewer's right. */
function mirrorings(region: Region, side: ArmorSide): number[] {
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
export function figureView(
  drAt: (side: ArmorSide, region: Region) => number | null,
  clickable: boolean,
): object {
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
