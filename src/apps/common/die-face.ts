import { templatePath } from "../../constants.ts";

export const DIE_PARTIAL = templatePath("parts/die");

/** Each die's outline and facets, in a 100 × 100 box. */
const SHAPES: Record<number, [outline: string, facets: string]> = {
  4: ["M50 3 99 90H1Z", ""],
  5: ["M50 4 92 32V92H8V32Z", "M8 32H92"],
  6: ["M20 9H80Q91 9 91 20V80Q91 91 80 91H20Q9 91 9 80V20Q9 9 20 9Z", ""],
  8: ["M50 1 97 50 50 99 3 50Z", "M3 50 22 72H78L97 50"],
  10: ["M50 2 96 45V60L50 98 4 60V45Z", "M50 2 18 62 50 82 82 62ZM50 82V98M4 60 18 62M96 60 82 62"],
  12: [
    "M50 2 79 11 97 36V64L79 89 50 98 21 89 3 64V36L21 11Z",
    "M50 15 85 40 71 80H29L15 40ZM50 2V15M97 36 85 40M79 89 71 80M21 89 29 80M3 36 15 40",
  ],
  20: ["M50 1 93 25V75L50 99 7 75V25Z", "M50 14 85 74H15ZM7 25 50 14 93 25 85 74 50 99 15 74Z"],
};

export interface DieFace {
  size: number;
  result: number;
  outline: string;
  facets: string;
}

/** What the die partial draws. A size that has no shape of its own is drawn as a cube. */
export function dieFace(size: number, result: number): DieFace {
  const [outline, facets] = SHAPES[size] ?? SHAPES[6] ?? ["", ""];
  return { size, result, outline, facets };
}

/** Each slot of a casting is drawn in the colour of one of an attack's slots. */
export const CASTING_SLOT_ROLES = { force: "damage", grip: "maneuver", strain: "penetration" } as const;
