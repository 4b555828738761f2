/** The world's actors that came from this one in a compendium, the players' own first. */
export function copiesOf(uuid: string): Actor.Implementation[] {
  return game.actors
    .filter((actor) => actor._stats.compendiumSource === uuid && actor.isOwner)
    .sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
}

/** The copy to use in place of another import. A renamed one, or a linked monster, is somebody in particular. */
export function worldCopyOf({
  uuid,
  name,
}: {
  uuid: string;
  name: string;
}): Actor.Implementation | undefined {
  return copiesOf(uuid).find(
    (actor) => actor.name === name && (actor.type === "character" || !actor.prototypeToken.actorLink),
  );
}

/** Foundry would import a compendium's actor afresh for each token that is dropped on the scene. */
export function reuseWorldCopies(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => {
    const dropped = data as { type?: string; uuid?: string };
    if (dropped.type !== "Actor" || !dropped.uuid?.startsWith("Compendium.")) return;
    const packed = fromUuidSync(dropped.uuid) as { name?: string } | null;
    dropped.uuid = worldCopyOf({ uuid: dropped.uuid, name: packed?.name ?? "" })?.uuid ?? dropped.uuid;
  });
}
