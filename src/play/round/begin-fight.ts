import { isActorOfType, isPile } from "../../data/guards.ts";
import { causeByHand, editCauses } from "../../documents/conditions.ts";
import { combatantSide, isFighting, membersOf, sideOf } from "../../documents/sides.ts";
import type { Side } from "../../rules/round.ts";
import { isElsewhere } from "../exploring/party.ts";

type Token = TokenDocument.Implementation;

/** The surprised lose their turn in round 1, so they stay unaware until their turn in round 2 is over. */
const FIRST_ROUND_AWARE = 2;

function partyOn(scene: Scene.Implementation): Token[] {
  const present = scene.tokens.filter((token) => {
    const actor: unknown = token.actor;
    const isAway = token.hidden || isPile(actor) || (isActorOfType(actor, "character") && isElsewhere(actor));
    return token.actor !== null && sideOf(token.actor, token) === "party" && !isAway;
  });
  return present.filter(({ actor }, place) => present.findIndex((other) => other.actor === actor) === place);
}

function isUnderWay(combat: Combat.Implementation, scene: Scene.Implementation): boolean {
  const foes = membersOf(combat, "foes").filter(({ sceneId }) => sceneId === scene.id);
  return combat.active && combat.started && foes.some(isFighting);
}

function combatantOf(token: Token, surprised: Side | ""): Combatant.CreateData {
  const { id: tokenId, actorId, hidden, parent, actor } = token;
  const flags = { pennetra: { surprised: sideOf(actor, token) === surprised } };
  return { tokenId, actorId, hidden, sceneId: parent?.id, flags };
}

async function catchUnaware({ actor }: Combatant.Implementation): Promise<void> {
  if (!actor) return;
  const cause = causeByHand(actor, "unaware");
  await editCauses(actor, (causes) => [
    ...causes,
    { ...cause, end: { ...cause.end, round: FIRST_ROUND_AWARE } },
  ]);
}

/** Starts a combat between the party on the scene and these monsters. They join one that is being fought there already. */
export async function beginFight(
  scene: Scene.Implementation,
  monsters: readonly Token[],
  surprised: Side | "",
): Promise<void> {
  const running = game.combats.find((combat) => isUnderWay(combat, scene));
  if (running) {
    await running.createEmbeddedDocuments(
      "Combatant",
      monsters.map((token) => combatantOf(token, "")),
    );
    return;
  }
  const combat = await Combat.implementation.create({ scene: scene.id });
  if (!combat) return;
  await combat.activate();
  const tokens = [...partyOn(scene), ...monsters];
  await combat.createEmbeddedDocuments(
    "Combatant",
    tokens.map((token) => combatantOf(token, surprised)),
  );
  await combat.startCombat();
  await Promise.all(
    combat.combatants.filter((one) => combatantSide(one) === surprised && isFighting(one)).map(catchUnaware),
  );
}
