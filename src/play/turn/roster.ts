import { isCreature } from "../../data/guards.ts";
import { turnOf } from "../../documents/moments.ts";
import { awaitsOrder } from "../../documents/passing.ts";
import { roundName } from "../../documents/round-uses.ts";
import { combatantSide, sideOf } from "../../documents/sides.ts";
import type { Side } from "../../rules/round.ts";
import { isOn } from "../../settings.ts";
import { figuresOf, storedFigureOf, type Figure } from "../card/figures.ts";
import type { Member } from "./field.ts";
import { keyOf } from "./played.ts";

type Token = TokenDocument.Implementation;

/** Whose turn is wanted. */
export interface Call {
  /**
   * Play only the monsters among these tokens. With none, play the whole side, or under individual initiative the
   * current monster.
   */
  tokens: readonly Token[];
  /** Unless given, the party's monsters in the party's turn and the hostile ones otherwise. */
  side?: Side | undefined;
}

export interface Enlisted extends Member {
  /** Null outside the combat. */
  combatant: Combatant.Implementation | null;
}

/** Who is in the fight, and which of them are to be played. */
export interface TurnRoster {
  side: Side;
  /** The round's name. Blank outside a combat. */
  round: string;
  /** The turn that is under way, if it is theirs. */
  turn: string;
  allies: Enlisted[];
  enemies: Enlisted[];
  /** The allies who are to be played. */
  called: Enlisted[];
}

const isMonster = ({ actor }: { actor: Actor.Implementation | null }): boolean => actor?.type === "monster";

function enlist(figure: Figure, combatant: Combatant.Implementation | null): Enlisted {
  const stored = storedFigureOf(figure);
  // With no token, the tracker is what shows it to the players.
  const unseen =
    !figure.actor.hasPlayerOwner && (combatant?.hidden || (figure.token !== null && stored.unseen));
  return { ...figure, combatant, stored: { ...stored, unseen, nameless: stored.nameless || unseen } };
}

function everyoneIn(combat: Combat.Implementation | null, tokens: readonly Token[]): Enlisted[] {
  const fighting = (combat?.turns ?? []).flatMap((combatant) => {
    const { actor, token }: { actor: unknown; token: Token | null } = combatant;
    return isCreature(actor) ? enlist({ actor, token }, combatant) : [];
  });
  const others = (combat ? tokens : (tokens[0]?.parent?.tokens.contents ?? []))
    .filter((token) => !fighting.some((member) => member.token === token))
    .flatMap((token) => figuresOf([token]).map((figure) => enlist(figure, null)));
  return [...new Map([...fighting, ...others].map((member) => [keyOf(member.stored), member])).values()];
}

/** Null with no combat running and no monster named. */
export function rosterFor(call: Call): TurnRoster | null {
  const tokens = call.tokens.filter((token) => isMonster(token) && token.parent?.tokens.has(token.id ?? ""));
  const running = game.combat?.started ? game.combat : null;
  const isHere =
    tokens.length === 0 || running?.combatants.some(({ sceneId }) => sceneId === tokens[0]?.parent?.id);
  const combat = isHere ? running : null;
  if (!combat && tokens.length === 0) return null;

  const everyone = everyoneIn(combat, tokens);
  const current = combat && !awaitsOrder(combat) ? combat.combatant : null;
  const inTurn = everyone.filter(
    ({ combatant }) => current && combatant && turnOf(combatant) === turnOf(current),
  );
  const [first] = tokens;
  const usualSide = current && inTurn.some(isMonster) ? combatantSide(current) : "foes";
  const side = call.side ?? (first ? sideOf(first.actor, first) : usualSide);
  const allies = everyone.filter(({ actor, token }) => sideOf(actor, token) === side);
  const due = inTurn.filter((member) => isMonster(member) && allies.includes(member));
  const usual = isOn("individualInitiative") && due.length > 0 ? due : allies.filter(isMonster);
  const called = first ? allies.filter(({ token }) => token && tokens.includes(token)) : usual;
  const enemies = everyone.filter((member) => !allies.includes(member));
  return {
    side,
    round: combat ? roundName(combat, combat.round) : "",
    turn: current && called.some((member) => due.includes(member)) ? turnOf(current) : "",
    allies,
    enemies: enemies.filter(
      ({ actor }, place) => enemies.findIndex((other) => other.actor === actor) === place,
    ),
    called,
  };
}
