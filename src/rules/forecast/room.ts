import type { Power } from "../powers/power.ts";
import type { Profile } from "../tactics/profile.ts";

const FEET_PER_SQUARE = 5;

/** The squares within so many feet of one square: 8 within 5 feet, and 24 within 10. */
export function roomWithin(feet: number): number {
  return (2 * Math.ceil(feet / FEET_PER_SQUARE) + 1) ** 2 - 1;
}

function fitted(power: Power): Power {
  return power.within
    ? { ...power, most: Math.min(power.most || Infinity, roomWithin(power.within)) }
    : power;
}

/** With no map, a power takes no more creatures than could stand within its reach. */
export function withoutMap(profile: Profile): Profile {
  const powers = profile.traits.powers.map((owned) => ({ ...owned, power: fitted(owned.power) }));
  return { ...profile, traits: { ...profile.traits, powers } };
}
