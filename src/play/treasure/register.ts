import { isCreature } from "../../data/guards.ts";
import { asWriter } from "../writer/index.ts";

/** The creatures are read at once, since their tokens may be gone by the time that the writer gets to them. */
function gather(
  job: "lootFight" | "keepRemains",
  combat: Combat.Implementation | null,
  combatants: Combatant.Implementation[],
  deleted?: TokenDocument.Implementation,
): void {
  if (!combat?.started || !game.user.isActiveGM) return;
  const fighters = combatants.flatMap((combatant) => {
    const token = deleted ?? combatant.token;
    // Without its token, a combatant has the actor that every token of its kind was made from.
    const actor: unknown = combatant.tokenId ? token?.actor : combatant.actor;
    return isCreature(actor) ? { actor, token, combatant } : [];
  });
  void asWriter(async () => (await import("./remains.ts"))[job](combat, fighters));
}

/** Has the end of a fight post what the fallen carried, even those whose tokens were cleared away before it. */
export function watchForLoot(): void {
  Hooks.on("deleteCombat", (combat) => gather("lootFight", combat, combat.combatants.contents));
  Hooks.on("deleteCombatant", (combatant) => gather("keepRemains", combatant.parent, [combatant]));
  Hooks.on("deleteToken", (token) => {
    for (const combat of game.combats) {
      const own = combat.combatants.filter(
        ({ tokenId, sceneId }) => tokenId === token.id && sceneId === token.parent?.id,
      );
      if (own.length > 0) gather("keepRemains", combat, own, token);
    }
  });
}
