import { isCreature, isPile, type Creature } from "../../data/guards.ts";
import type { StoredFigure } from "../../data/message/stored-figure.ts";
import { t } from "../../i18n.ts";

/** A creature, and the token that stands for it when there is one. */
export interface Figure {
  actor: Creature;
  token: TokenDocument.Implementation | null;
}

export const NOBODY: StoredFigure = {
  actor: "",
  token: "",
  name: "",
  img: "",
  nameless: false,
  unseen: false,
};

/** A linked actor may have several tokens on the scene; a selected one is the one meant. */
export function figureOf(actor: Creature): Figure {
  const selected = canvas.tokens?.controlled.find((token) => token.actor === actor)?.document;
  return { actor, token: actor.token ?? selected ?? actor.getActiveTokens(false, true)[0] ?? null };
}

/** One for each creature, however many of its tokens are among them. A pile counts only where a user picked it. */
export function figuresOf(tokens: Iterable<TokenDocument.Implementation>, { picked = false } = {}): Figure[] {
  const figures = new Map<Creature, Figure>();
  for (const token of tokens) {
    const actor: unknown = token.actor;
    if (isCreature(actor) && (picked || !isPile(actor)) && !figures.has(actor))
      figures.set(actor, { actor, token });
  }
  return [...figures.values()];
}

export function selectedFigures(): Figure[] {
  return figuresOf(canvas.tokens?.controlled.map((token) => token.document) ?? [], { picked: true });
}

export function targetedFigures(): Figure[] {
  return figuresOf(
    [...game.user.targets].map((token) => token.document),
    { picked: true },
  );
}

/** The figure as a card stores it, with its name and picture as they are now. */
export function storedFigureOf({ actor, token }: Figure): StoredFigure {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const { name, displayName, disposition, texture } = token ?? actor.prototypeToken;
  const concealed = token?.hidden || disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
  const named = actor.hasPlayerOwner || (!concealed && (displayName === HOVER || displayName === ALWAYS));
  return {
    actor: actor.uuid ?? "",
    token: token?.uuid ?? "",
    name: name || actor.name,
    // A token may be a video, or a wildcard until it is placed.
    img: texture.src && !/\*|\.(webm|mp4|m4v|ogv)$/i.test(texture.src) ? texture.src : (actor.img ?? ""),
    nameless: !named,
    unseen: isSecret({ actor, token }),
  };
}

function find(uuid: string): unknown {
  // Nothing in a pack can be fought, and looking there would need a load.
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  try {
    return fromUuidSync(uuid);
  } catch {
    // A token that has been linked since has no actor of its own to look for.
    return null;
  }
}

/** Null once it has been deleted. */
export function actorOf({ actor }: Pick<StoredFigure, "actor">): Creature | null {
  const found = find(actor);
  return isCreature(found) ? found : null;
}

export function tokenOf({ token }: Pick<StoredFigure, "token">): TokenDocument.Implementation | null {
  const found = find(token);
  return found instanceof TokenDocument ? found : null;
}

/** Null once its actor has been deleted. */
export function figureAt(stored: Pick<StoredFigure, "actor" | "token">): Figure | null {
  const [actor, token] = [actorOf(stored), tokenOf(stored)];
  return actor && { actor, token: token?.actor === actor ? token : null };
}

export function isKnown(stored: StoredFigure): boolean {
  return !stored.nameless || game.user.isGM || Boolean(actorOf(stored)?.isOwner);
}

/** The name that this user may read. */
export function shownName(stored: StoredFigure): string {
  return (isKnown(stored) && stored.name) || t(stored.actor ? "Card.unknownCreature" : "Card.theTarget");
}

/** Everyone reads a message's speaker, so a hidden name stays out of it. */
export function speakerOf(figure: Figure): ChatMessage.SpeakerData {
  const { actor, token } = figure;
  const { name, nameless } = storedFigureOf(figure);
  return {
    scene: token?.parent?.id ?? null,
    token: token?.id ?? null,
    actor: actor.id,
    alias: nameless ? t("Card.unknownCreature") : name,
  };
}

function playersMaySee(document: Actor.Implementation | Scene.Implementation): boolean {
  return game.users.some((user) => !user.isGM && document.testUserPermission(user, "LIMITED"));
}

/** It isn't hidden, and stands on a scene that is open to the players. */
export function isInSight({ hidden, parent: scene }: TokenDocument.Implementation): boolean {
  return !hidden && scene !== null && (scene.active || playersMaySee(scene));
}

/** Whether the players have no way to know that it is there. */
export function isSecret({ actor, token }: Figure): boolean {
  if (actor.hasPlayerOwner) return false;
  if (token?.hidden) return true;
  const tokens = token ? [token] : actor.getDependentTokens();
  return !tokens.some(isInSight) && !playersMaySee(actor);
}
