import { combatOf } from "../../documents/round-uses.ts";
import { createQueue, pause } from "../../queue.ts";
import { helplessness } from "../../rules/conditions.ts";
import { SECONDS } from "../../rules/durations.ts";
import { burnOutFlames } from "../exploring/watch-flames.ts";
import { writerAtRest } from "../writer/index.ts";
import { isWriter } from "../writer/leader.ts";
import { actorsIn, endSpentRage, endWhatHasRunOut, everyActor, leaveCombat, resumeRage } from "./endings.ts";
import { settleInitiative, shareInitiative } from "./initiative.ts";
import { bindMoralePrompt, promptForMorale, withdrawPrompts } from "./morale.ts";

/** Time for the last writer to finish a round that it was rolling. */
const HANDOVER_MS = 1000;

const oneAtATime = createQueue();

/** Hooks fire on every client. One tab of one GM acts on them, a job at a time. */
function asWriter(job: () => Promise<void>): void {
  if (isWriter()) void oneAtATime(job);
}

function isRunning(combat: Combat.Implementation | null | undefined): combat is Combat.Implementation {
  return Boolean(combat?.started && game.combats.has(combat.id ?? ""));
}

/** What ends in a round depends on that round's order, so initiative comes first. */
async function passTime(
  combats: (Combat.Implementation | null)[],
  actors: () => Actor.Implementation[],
): Promise<void> {
  for (const combat of combats) if (isRunning(combat)) await settleInitiative(combat);
  await endWhatHasRunOut(actors());
  await burnOutFlames(actors());
}

async function countLosses(combat: Combat.Implementation | null | undefined): Promise<void> {
  await writerAtRest();
  if (!isRunning(combat)) return;
  await endSpentRage(actorsIn(combat));
  await promptForMorale(combat);
}

async function countRisen(combat: Combat.Implementation | null | undefined): Promise<void> {
  await writerAtRest();
  if (isRunning(combat)) await resumeRage(actorsIn(combat));
}

function watchCombats(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed || "turn" in changed) asWriter(() => passTime([combat], () => actorsIn(combat)));
  });
  const catchUp = (): void => asWriter(() => passTime(game.combats.contents, everyActor));
  Hooks.on("updateWorldTime", catchUp);
  // This tab may just have become the writer, after a spell with none.
  const takeOver = ({ isGM }: User.Implementation): void => {
    if (isGM && isWriter()) void pause(HANDOVER_MS).then(catchUp);
  };
  Hooks.on("updateUser", takeOver);
  Hooks.on("userConnected", takeOver);
  Hooks.on("deleteCombat", (combat) => {
    asWriter(() => leaveCombat(actorsIn(combat)));
    asWriter(() => withdrawPrompts(combat));
  });

  Hooks.on("createCombatant", ({ parent }) => asWriter(() => passTime([parent], () => [])));
  Hooks.on("updateCombatant", (combatant, changed) => {
    if ("initiative" in changed) asWriter(() => shareInitiative(combatant));
    if ("defeated" in changed)
      asWriter(() => (changed.defeated ? countLosses : countRisen)(combatant.parent));
  });
  Hooks.on("deleteCombatant", ({ parent, actor }) => {
    asWriter(() => countLosses(parent));
    if (actor && parent?.started) asWriter(() => leaveCombat([actor]));
  });
  Hooks.on("createActiveEffect", ({ parent, statuses }) => {
    if (parent instanceof Actor && helplessness(statuses)) asWriter(() => countLosses(combatOf(parent)));
  });
  Hooks.on("deleteActiveEffect", ({ parent, statuses }) => {
    if (parent instanceof Actor && helplessness(statuses)) asWriter(() => countRisen(combatOf(parent)));
  });
}

/** Initiative, morale and the end of whatever lasts for a time. */
export function registerRound(): void {
  CONFIG.Combat.initiative.decimals = 0;
  CONFIG.time.roundTime = SECONDS.round;

  watchCombats();
  Hooks.on("renderChatMessageHTML", bindMoralePrompt);
}
