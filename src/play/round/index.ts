import { PennetraActiveEffect } from "../../documents/active-effect.ts";
import { PennetraCombat } from "../../documents/combat.ts";
import { PennetraCombatant } from "../../documents/combatant.ts";
import { PennetraItem } from "../../documents/item.ts";
import { combatOf } from "../../documents/round-uses.ts";
import { warn } from "../../i18n.ts";
import { createQueue, pause } from "../../queue.ts";
import { helplessness } from "../../rules/conditions.ts";
import { SECONDS } from "../../rules/durations.ts";
import { burnOutFlames } from "../exploring/index.ts";
import { writerAtRest } from "../writer/index.ts";
import { isWriter } from "../writer/leader.ts";
import { actorsIn, endSpentRage, endWhatHasRunOut, everyActor, leaveCombat, resumeRage } from "./endings.ts";
import { settleInitiative, shareInitiative } from "./initiative.ts";
import { registerLevelling } from "./levelling.ts";
import { bindMoralePrompt, promptForMorale } from "./morale.ts";

/** Time for the last writer to finish a round that it was rolling. */
const HANDOVER_MS = 1000;

const oneAtATime = createQueue();

/** Hooks fire on every client. One tab of one GM acts on them, a job at a time. */
function once(job: () => Promise<void>): void {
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
    if ("round" in changed || "turn" in changed) once(() => passTime([combat], () => actorsIn(combat)));
  });
  const catchUp = (): void => once(() => passTime(game.combats.contents, everyActor));
  Hooks.on("updateWorldTime", catchUp);
  // This tab may just have become the writer, after a spell with none.
  const takeOver = ({ isGM }: User.Implementation): void => {
    if (isGM && isWriter()) void pause(HANDOVER_MS).then(catchUp);
  };
  Hooks.on("updateUser", takeOver);
  Hooks.on("userConnected", takeOver);
  Hooks.on("deleteCombat", (combat) => once(() => leaveCombat(actorsIn(combat))));

  Hooks.on("createCombatant", ({ parent }) => once(() => passTime([parent], () => [])));
  Hooks.on("updateCombatant", (combatant, changed) => {
    if ("initiative" in changed) once(() => shareInitiative(combatant));
    if ("defeated" in changed) once(() => (changed.defeated ? countLosses : countRisen)(combatant.parent));
  });
  Hooks.on("deleteCombatant", ({ parent, actor }) => {
    once(() => countLosses(parent));
    if (actor && parent?.started) once(() => leaveCombat([actor]));
  });
  Hooks.on("createActiveEffect", ({ parent, statuses }) => {
    if (parent instanceof Actor && helplessness(statuses)) once(() => countLosses(combatOf(parent)));
  });
  Hooks.on("deleteActiveEffect", ({ parent, statuses }) => {
    if (parent instanceof Actor && helplessness(statuses)) once(() => countRisen(combatOf(parent)));
  });
}

/** The GM may still move a grappled token, as when its grappler drags it. */
function mayMove(token: TokenDocument.Implementation, { x, y }: TokenDocument.UpdateData): boolean {
  const moves = (x ?? token._source.x) !== token._source.x || (y ?? token._source.y) !== token._source.y;
  if (!moves || game.user.isGM || !token.actor?.statuses.has("grappled")) return true;
  warn("Obstacle.grappled");
  return false;
}

/** Classes, conditions and the combat round. Call it in `init`. */
export function registerRound(): void {
  CONFIG.Item.documentClass = PennetraItem;
  CONFIG.ActiveEffect.documentClass = PennetraActiveEffect;
  CONFIG.Combat.documentClass = PennetraCombat;
  CONFIG.Combatant.documentClass = PennetraCombatant;
  CONFIG.Combat.initiative.decimals = 0;
  CONFIG.time.roundTime = SECONDS.round;

  registerLevelling();
  watchCombats();
  Hooks.on("preUpdateToken", mayMove);
  Hooks.on("renderChatMessageHTML", bindMoralePrompt);
}
