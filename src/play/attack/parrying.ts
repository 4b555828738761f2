import { parrierOf } from "../../data/actor/combat-numbers.ts";
import { isCard, type Card, type Creature } from "../../data/guards.ts";
import type { Attempt } from "../../data/message/attack.ts";
import type { CardData } from "../../data/message/card.ts";
import { usesIn } from "../../documents/round-uses.ts";
import { is } from "../../rules/condition-table.ts";
import { isFrontal, parryOption, type ParryOption } from "../../rules/parry.ts";
import { tokenOf } from "../card/figures.ts";
import { bearing } from "../card/geometry.ts";
import type { BlowLine } from "../card/lines.ts";

/** Whoever has given up their action for parries is offered them, even if they usually dodge. */
export function stanceOf({ system, statuses }: Creature): Creature["system"]["stance"] {
  return system.stance === "dodge" && is(statuses, "buysParries") ? "ask" : system.stance;
}

/** Without tokens to go by, a tower shield is taken to face the blow. */
function facesAttacker({ target, action }: BlowLine, defender: Creature): boolean {
  const [own, attacker] = [tokenOf(target), tokenOf(action.source)];
  if (!own || !attacker || own.parent !== attacker.parent) return true;
  return isFrontal(defender.system.shieldFacing, bearing(own, attacker));
}

/** A parry is paid for when its card lands. These are the defender's that are chosen and not yet paid for. */
function promisedParries(card: Card, data: CardData, { target, aimed }: BlowLine): Attempt[] {
  const messages: unknown[] = game.messages.contents;
  const others = messages.filter(isCard).filter((other) => other !== card && other.system.state === "asking");
  return [data, ...others.map(({ system }) => system)].flatMap(({ actions }) =>
    actions.flatMap(({ attack }) =>
      (attack?.swings ?? []).flatMap(({ aims }) =>
        aims.filter((attempt) => {
          const other = attack?.targets[attempt.target];
          return (
            attempt.defense === "parry" && other?.party.actor === target.actor && other.round === aimed.round
          );
        }),
      ),
    ),
  );
}

/** Has the target parry this attempt. It is paid for when the blow lands. */
export function setParry(
  attempt: Attempt,
  { bonus, pool, breaksBow }: ParryOption & { able: true },
  parryDie: number,
): void {
  Object.assign(attempt, {
    defense: "parry",
    parryDie,
    parryBonus: bonus.value,
    pool: pool ?? "",
    breaksBow,
  });
}

/**
 * Whether this blow can be parried, and at what cost. The parry comes out of the blow's round, however late the answer.
 */
export function parryAgainst(
  card: Card,
  data: CardData,
  line: BlowLine,
  defender: Creature,
  parrier = parrierOf(defender),
): ParryOption {
  const { round } = line.aimed;
  const promised = promisedParries(card, data, line);
  if (promised.some(({ breaksBow }) => breaksBow)) parrier.holds = "nothing";
  const incoming = { ranged: line.attack.strike.ranged, frontal: facesAttacker(line, defender) };
  return parryOption(parrier, incoming, (pool) =>
    round ? usesIn(round, defender, pool) + promised.filter((attempt) => attempt.pool === pool).length : 0,
  );
}
