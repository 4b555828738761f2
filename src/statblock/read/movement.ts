import { RANGES } from "../limits.ts";
import { Glossary } from "../phrases.ts";
import { valueOf, type Block } from "../split/block.ts";
import type { Reading } from "./reading.ts";

type Movement = Pick<Reading, "speed" | "moves">;
type Game = Pick<Reading, "acAscending" | "acDescending">;

const WAYS = new Glossary({
  fly: "fly, flies, flying, flight, fl, hover*, gliding",
  swim: "swim*, sw, in water",
  climb: "climb*, cl, in webs",
  burrow: "burrow*, br, dig*, tunnel*",
});

/** Shadowdark and the GLOG give a word. */
const PACES = new Glossary({
  "90 ft": "triple near",
  "60 ft": "double near",
  "30 ft": "near, normal, human, standard",
  "40 ft": "fast",
  "20 ft": "slow",
  "5 ft": "close",
});

const RATE = /(\d{1,3}) ?('|"|f(?:ee|oo)?t)?\.?(?: ?\((\d{1,3}) ?(?:'|ft\.?)?\))?/i;
/** Before a way that leads its number, as in "30' Fly 60'", and at any mark between two rates. */
const NEXT_RATE = /[,;/](?![^(]*\))| or |(?<=[\d'")]) \(?(?=[a-z]+:? \d)| \((?=\d+(?:'|"| ft\.?)? [a-z]{3})/i;

/** Feet a round. The older games print feet or inches for a whole turn, in which a person goes 120' or 12". */
function feetOf(text: string, { acAscending, acDescending }: Game): number | null {
  const [, printed, unit, inBrackets] = RATE.exec(text) ?? [];
  if (!printed) return parseInt(PACES.firstIn(text) ?? "") || null;
  const rate = Number(printed);
  const isOld = acDescending !== null;
  // Basic Fantasy's brackets hold the room that it needs to turn round.
  const isTurningRoom = acAscending !== null && !isOld && Number(inBrackets) <= 15;
  if (Number(inBrackets) * 3 === rate && !isTurningRoom) return Number(inBrackets);
  const inInches = unit === '"' || (!unit && rate <= (isOld ? 48 : 18));
  const feet = inInches ? (rate * 10) / 3 : isOld ? rate / 3 : rate;
  return rate === 0 ? 0 : Math.min(RANGES.speed[1], Math.max(5, Math.round(feet / 5) * 5));
}

export function readMovement(block: Block, game: Game): Movement {
  const value = (valueOf(block, "move") ?? "").replace(/, [SD] [+-]\d.*/i, "");
  const movement: Movement = { speed: null, moves: [] };
  // AD&D gives the ways by their marks: 6"/18" flies, and 6"//18" swims.
  const marked = value.replace(/\/\/ ?(?=\d)/, "/swim ").replace(/(?<=\d")\/(?=\d+"(?! ?\(?[a-z]))/, "/fly ");
  for (const part of marked.split(NEXT_RATE).slice(0, 6)) {
    const feet = feetOf(part, game);
    if (feet === null) continue;
    const ways = WAYS.allIn(part).filter((way) => !movement.moves.some((move) => move.startsWith(way)));
    movement.moves.push(...ways.map((way) => `${way} ${feet}`));
    movement.speed ??= feet;
  }
  return movement;
}
