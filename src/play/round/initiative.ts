import { combatantSide, isFighting, membersOf } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { INITIATIVE_FORMULA, SIDES } from "../../rules/round.ts";
import { isOn } from "../../settings.ts";
import { postNotice, rollDice } from "../notice.ts";

/** Those who share one roll: a side, or under individual initiative one combatant. */
interface Entrant {
  label: string;
  members: Combatant.Implementation[];
}

function entrantsOf(combat: Combat.Implementation): Entrant[] {
  if (isOn("individualInitiative"))
    return combat.turns
      .filter(({ isDefeated }) => !isDefeated)
      .map((one) => ({ label: one.name ?? "", members: [one] }));
  const sides = SIDES.map((side) => ({ label: t(`Round.side.${side}`), members: membersOf(combat, side) }));
  return sides.filter(({ members }) => members.length > 0);
}

function standingRoll({ members }: Entrant): number | null {
  return members.find(({ initiative }) => initiative !== null)?.initiative ?? null;
}

/** Rolls for the given entrants, and puts them in the tracker. At the top of a round the turn stays at the top. */
async function rollFor(
  combat: Combat.Implementation,
  rolling: Entrant[],
  atTop: boolean,
): Promise<Map<Entrant, Roll>> {
  const rolls = new Map<Entrant, Roll>();
  for (const entrant of rolling) rolls.set(entrant, await rollDice(INITIATIVE_FORMULA));
  const updates = [...rolls].flatMap(([{ members }, { total }]) =>
    members
      .filter(({ id }) => combat.combatants.has(id ?? ""))
      .map(({ id }) => ({ _id: id, initiative: total })),
  );
  if (updates.length > 0)
    await combat.updateEmbeddedDocuments("Combatant", updates, atTop ? { combatTurn: 0 } : {});
  return rolls;
}

async function announce(
  combat: Combat.Implementation,
  entrants: Entrant[],
  rolls: Map<Entrant, Roll>,
  first?: Combatant.Implementation,
): Promise<void> {
  const place = ({ members }: Entrant): number => combat.turns.findIndex((one) => members.includes(one));
  const rows = entrants
    .filter(({ members }) => members.some(({ hidden }) => !hidden))
    .sort((a, b) => place(a) - place(b))
    .map((entrant) => ({
      label: entrant.label,
      value: standingRoll(entrant) ?? "",
      roll: rolls.get(entrant),
    }));
  if (rows.length === 0) return;
  const isContest = first && rows.length > 1 && !isOn("individualInitiative");
  await postNotice({
    title: t("Round.title", { round: combat.round }),
    icon: "fa-solid fa-hourglass-half",
    ...(isContest && { verdict: t(`Round.first.${combatantSide(first)}`) }),
    rows,
    mode: "public",
  });
}

function firstToAct(combat: Combat.Implementation): number {
  return Math.max(0, combat.turns.findIndex(isFighting));
}

/** Rolls for a new round, once, and for anyone who joins it without a roll. Round 1 keeps rolls made before it. */
export async function settleInitiative(combat: Combat.Implementation): Promise<void> {
  const { round } = combat;
  const isNewRound = round > (combat.flags.pennetra?.rolledFor ?? 0);
  // A round that got under way with no GM online keeps its order.
  const atTop = isNewRound && (combat.turn ?? 0) <= firstToAct(combat);
  const entrants = entrantsOf(combat);
  const rolling = entrants.filter((entrant) => (atTop && round > 1) || standingRoll(entrant) === null);
  if (!isNewRound && rolling.length === 0) return;

  const rolls = await rollFor(combat, rolling, atTop);
  if (isNewRound)
    await combat.update({
      flags: { pennetra: { rolledFor: round } },
      ...(atTop && { turn: firstToAct(combat) }),
    });
  if (atTop) await announce(combat, entrants, rolls, combat.turns[0]);
  else await announce(combat, rolling, rolls);
}

/** One member's roll, or a number typed in the tracker, goes for its whole side. */
export async function shareInitiative(combatant: Combatant.Implementation): Promise<void> {
  const { initiative, parent: combat } = combatant;
  if (!combat || initiative === null || isOn("individualInitiative")) return;
  const others = membersOf(combat, combatantSide(combatant)).filter(
    (other) => other.initiative !== initiative,
  );
  if (others.length > 0)
    await combat.updateEmbeddedDocuments(
      "Combatant",
      others.map(({ id }) => ({ _id: id, initiative })),
    );
}
