import { causesOf, stands } from "../../data/actor/causes.ts";
import { isCreature, type Creature } from "../../data/guards.ts";
import { causeByHand, editCauses } from "../../documents/conditions.ts";
import type { FigureIds, Flight, Rout } from "../../documents/flags.ts";
import { roundOf } from "../../documents/round-uses.ts";
import { enemiesOf, isFighting } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { isInReach } from "../attack/reach.ts";
import { actorOf, figureOf, speakerOf, isSecret, type Figure } from "../card/figures.ts";
import { postNotice } from "../notice.ts";
import { cannotReact, stuckObstacle } from "../obstacles.ts";
import { noticeId } from "../round/step.ts";
import type { Asked } from "./asked.ts";
import { stopIfSuperseded } from "./leader.ts";
import { whileItExists } from "./writes.ts";

type RoutOutcome = Rout["outcome"];

function idsOf({ actor, token }: Figure): FigureIds {
  return { actor: actor.uuid ?? "", token: token?.uuid ?? "" };
}

/** Who may strike at whom as they flee. It is worked out now, so the GM can move the tokens away at once. */
function flightOf(fleeing: readonly Figure[]): Flight {
  const actor = fleeing[0]?.actor;
  const enemies = (actor ? enemiesOf(actor) : []).filter(isFighting).flatMap(({ actor: enemy, token }) => {
    const found: unknown = enemy;
    return isCreature(found) ? { actor: found, token } : [];
  });
  const chances = enemies.map((enemy) => ({
    attacker: idsOf(enemy),
    targets: fleeing.filter((figure) => isInReach(enemy, figure, "melee")).map(idsOf),
  }));
  return { round: actor ? roundOf(actor) : "", chances: chances.filter(({ targets }) => targets.length > 0) };
}

/** Tells everyone, but only of those whom the players can see. */
async function announce(id: string, outcome: RoutOutcome, actors: readonly Creature[]): Promise<void> {
  const seen = actors.map(figureOf).filter((figure) => !isSecret(figure));
  if (seen.length === 0) return;
  const names = new Set(seen.map((figure) => speakerOf(figure).alias ?? ""));
  await postNotice({
    id,
    title: t(`Rout.${outcome}`),
    icon: outcome === "fled" ? "fa-solid fa-person-running" : "fa-solid fa-flag",
    text: game.i18n.getListFormatter().format(names),
    flags: outcome === "fled" ? { pennetra: { flight: flightOf(seen) } } : {},
    mode: "public",
  });
}

/** Whoever is held or helpless stays, and fights on when it can. */
function isAble(actor: Creature, outcome: RoutOutcome): boolean {
  return stands(actor) && !cannotReact(actor) && (outcome !== "fled" || !stuckObstacle(actor));
}

/** Has those who broke on a morale roll flee or surrender. A blank outcome takes that back. */
export async function rout({
  author,
  details,
}: Asked<{ message: string; outcome: RoutOutcome }>): Promise<string | null> {
  if (!author.isGM) return "gmOnly";
  const message = game.messages.get(String(details.message));
  const stored = message?.flags.pennetra?.rout;
  if (!message || !stored) return "cardGone";
  const outcome = details.outcome === "fled" || details.outcome === "surrendered" ? details.outcome : "";
  // Of two GMs' choices, the first stands.
  if (Boolean(outcome) === Boolean(stored.outcome)) return null;

  // The condition and the announcement take an id made from the morale roll's. Undo then removes just those, and not a
  // Fled that was set in another way.
  const id = noticeId(message, "rout");
  const actors = stored.actors.flatMap((actor) => actorOf({ actor }) ?? []);
  const hasCause = (actor: Creature): boolean => causesOf(actor).some((cause) => cause.id === id);
  const moved = actors.filter((actor) => hasCause(actor) || (outcome && isAble(actor, outcome)));
  if (outcome && moved.length === 0) return "cannotRout";
  await Promise.all(
    moved.map((actor) =>
      whileItExists(actor, () =>
        editCauses(actor, (causes) => [
          ...causes.filter((cause) => cause.id !== id),
          ...(outcome ? [{ ...causeByHand(actor, outcome), id }] : []),
        ]),
      ),
    ),
  );
  stopIfSuperseded();
  if (!outcome) await game.messages.get(id)?.delete();
  else if (!game.messages.has(id)) await announce(id, outcome, moved);
  await game.messages.get(message.id)?.update({ flags: { pennetra: { rout: { ...stored, outcome } } } });
  return null;
}
