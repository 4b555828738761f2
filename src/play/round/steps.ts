import { burnOutFlames, hasSpentFlame } from "../exploring/watch-flames.ts";
import type { Job } from "../writer/index.ts";
import { stopIfSuperseded } from "../writer/leader.ts";
import { rageChores, timeChores } from "./endings.ts";
import { victoryChores } from "./fight-end.ts";
import { everyActor, fightersIn } from "./fighters.ts";
import { initiativeChores } from "./initiative.ts";
import { moraleChores } from "./morale.ts";
import type { Chore, Step } from "./step.ts";
import { pastRoundChores, turnChores } from "./turns.ts";

function inEachCombat(choresOf: (combat: Combat.Implementation) => Chore[]): Step {
  return () => game.combats.filter(({ started }) => started).flatMap(choresOf);
}

function flameChores(): Chore[] {
  const bearers = everyActor().filter(hasSpentFlame);
  return bearers.length > 0 ? [() => burnOutFlames(bearers)] : [];
}

/** In order: each sees what those before it have done. What ends in a round depends on that round's initiative. */
const STEPS: readonly Step[] = [
  inEachCombat(pastRoundChores),
  inEachCombat(initiativeChores),
  inEachCombat(turnChores),
  timeChores,
  flameChores,
  inEachCombat((combat) => fightersIn(combat).flatMap(rageChores)),
  inEachCombat(moraleChores),
  inEachCombat(victoryChores),
];

/** Brings the world up to the present round, turn and time. */
export const upkeep: Job = {
  isDue: () => STEPS.some((step) => step().length > 0),
  async run() {
    for (const step of STEPS) {
      for (const chore of step()) {
        stopIfSuperseded();
        await chore();
      }
    }
  },
};
