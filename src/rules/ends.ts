export const SECONDS = { round: 10, minute: 60, turn: 600, hour: 3600 } as const;

/**
 * rounds: until its side has finished so many more turns. save: until it saves, as one of those turns ends.
 * nextRound: to the end of the next round. enemyTurn: through the enemy side's next turn. rest: a night's.
 */
export const UNTILS = [
  "cured",
  "rest",
  "minutes",
  "fight",
  "save",
  "rounds",
  "nextRound",
  "enemyTurn",
] as const;
export type Until = (typeof UNTILS)[number];

/** When something ends: in a round of the combat `fight`, or where that is blank, at a world time. */
export interface End {
  until: Until;
  fight: string;
  round: number;
  time: number;
}

/**
 * A moment, as one creature sees it. `turn` and the places count from 0 in this round's order. They count sides, or
 * under individual initiative combatants. Outside a combat `fight` is blank, and only `time` means anything.
 */
export interface Moment {
  fight: string;
  round: number;
  turn: number;
  ownPlace: number;
  individual: boolean;
  time: number;
}

export const UNTIL_CURED: End = { until: "cured", fight: "", round: 0, time: 0 };

/** Whether the end of a fight ends it too. */
export function endsWithFight(until: Until): boolean {
  return until !== "cured" && until !== "rest" && until !== "minutes";
}

/** With no combat to count rounds, the clock does. A fight is then taken to be over in a dungeon turn. */
function secondsOf(until: Until, count: number): number {
  if (until === "minutes") return count * SECONDS.minute;
  if (until === "rounds") return count * SECONDS.round;
  if (until === "nextRound") return 2 * SECONDS.round;
  return until === "enemyTurn" ? SECONDS.round : SECONDS.turn;
}

/** The place whose turn a defense waits for: the other side's, or under individual initiative the defender's own. */
function awaitedPlace({ individual, ownPlace }: Moment): number {
  return individual ? ownPlace : 1 - ownPlace;
}

/** For something that starts now. A turn that is under way doesn't count as one more. */
export function endOf(until: Until, count: number, now: Moment): End {
  if (until === "cured" || until === "rest") return { until, fight: "", round: 0, time: 0 };
  if (until === "minutes" || !now.fight)
    return { until, fight: "", round: 0, time: now.time + secondsOf(until, count) };
  const place = until === "enemyTurn" ? awaitedPlace(now) : now.ownPlace;
  const next = until !== "nextRound" && place > now.turn ? now.round : now.round + 1;
  return { until, fight: now.fight, round: until === "rounds" ? next + count - 1 : next, time: 0 };
}

export function hasRunOut({ until, fight, round, time }: End, now: Moment): boolean {
  if (until === "cured" || until === "rest") return false;
  if (!fight) return now.time >= time;
  if (fight !== now.fight) return true;
  if (until === "fight" || until === "save") return false;
  if (now.round !== round || until === "nextRound") return now.round > round;
  return until === "enemyTurn" && now.individual
    ? now.turn >= now.ownPlace
    : now.turn > (until === "rounds" ? now.ownPlace : awaitedPlace(now));
}

/** How many of its own turns have begun in this fight. */
export function turnsBegun({ round, turn, ownPlace }: Moment): number {
  return Math.max(0, turn >= ownPlace ? round : round - 1);
}

/** How many more of its own turns will finish before a `rounds` end. */
export function roundsLeft(end: End, now: Moment): number {
  if (!end.fight) return Math.ceil((end.time - now.time) / SECONDS.round);
  return end.round - now.round + (now.turn > now.ownPlace ? 0 : 1);
}
