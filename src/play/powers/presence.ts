import { stands } from "../../data/actor/causes.ts";
import { ownedPowersOf } from "../../data/actor/traits.ts";
import { sideOf } from "../../documents/sides.ts";
import type { EffectOf, Interference } from "../../rules/powers/power.ts";
import { figuresOf, type Figure } from "../card/figures.ts";
import { feetBetween } from "../card/geometry.ts";

/** A "while present" effect that is at work. */
export interface Presence {
  owner: Figure;
  effect: EffectOf<"interfere">;
}

/** The presences on a scene, or with a `token` only those in range of it. Hidden creatures count too. */
export function presencesOn(
  scene: Scene.Implementation | null | undefined,
  what: Interference,
  token?: TokenDocument.Implementation | null,
): Presence[] {
  return figuresOf(scene?.tokens ?? [])
    .filter(({ actor }) => stands(actor))
    .flatMap((owner) =>
      ownedPowersOf(owner.actor)
        .filter(
          ({ power: { on, within } }) =>
            on === "present" && !(within && token && owner.token && feetBetween(owner.token, token) > within),
        )
        .flatMap(({ power }) => power.effects)
        .flatMap((effect) => (effect.kind === "interfere" && effect.what === what ? { owner, effect } : [])),
    );
}

/** Those that trouble this member of the party. One with no token is taken to be on the active scene. */
export function presencesAround(figure: Figure, what: Interference): Presence[] {
  if (sideOf(figure.actor, figure.token) !== "party") return [];
  const { active } = game.scenes;
  const token =
    active?.tokens.find(({ actorLink, actorId }) => actorLink && actorId === figure.actor.id) ?? figure.token;
  return presencesOn(token?.parent ?? active, what, token);
}
