import { asWriter } from "../writer/index.ts";

function hasHirelings(): boolean {
  return game.user.isGM && game.actors.some(({ system }) => "hireling" in system && system.hireling !== null);
}

/** Loyalty's code is loaded only by a GM, and only in a world that has a hireling. */
export function watchHirelings(): void {
  const look = (): void => {
    if (hasHirelings()) void import("./loyalty.ts").then(({ lookAtLoyalty }) => lookAtLoyalty());
  };
  for (const hook of [
    "ready",
    "deleteActor",
    "createActiveEffect",
    "deleteActiveEffect",
    "deleteCombat",
  ] as const)
    Hooks.on(hook, look);
  Hooks.on("updateActor", (actor, changed) => {
    if (actor.type !== "character") return;
    look();
    if (changed.ownership && hasHirelings())
      void asWriter(async () => (await import("./loyalty.ts")).handOverHirelings(actor));
  });
}
