import { isCreature } from "../../data/guards.ts";
import { rollDice } from "../../dice/rolling.ts";
import { combatantSide, isFighting, membersOf } from "../../documents/sides.ts";
import { t } from "../../i18n.ts";
import { INITIATIVE_FORMULA, SIDES } from "../../rules/round.ts";
import { isOn } from "../../settings.ts";
import { speakerOf } from "../card/figures.ts";
import { postNotice } from "../notice.ts";

/** Those who share one roll: a side, or under individual initiative one combatant. */
interface Entrant {
  label: string;
  members: Combatant.Implementation[];
  roll?: Roll.Evaluated<Roll>;
}

function publicName({ actor, token, name }: Combatant.Implementation): string {
  return (isCreature(actor) ? speakerOf({ actor, token }).alias : name) ?? "";
}

function entrantsOf(combat: Combat.Implementation): Entrant[] {
  if (isOn("individualInitiative")) {
    const standing = combat.turns.filter(({ isDefeated }) => !isDefeated);
    return standing.map((one) => ({ label: publicName(one), members: [one] }));
  }
  const sides = SIDES.map((side) => ({ label: t(`Round.side.${side}`), members: membersOf(combat, side) }));
  return sides.filter(({ members }) => members.length > 0);
}

function resultOf({ members }: Entrant): number | null {
  return members.find(({ initiative }) => initiative !== null)?.initiative ?? null;
}

async function rollFor(combat: Combat.Implementation, entrants: Entrant[], atTop: boolean): Promise<void> {
  for (const entrant of entrants) entrant.roll = await rollDice(INITIATIVE_FORMULA);
  const updates = entrants
    .flatMap(({ members, roll }) => members.map(({ id }) => ({ _id: id, initiative: roll?.total })))
    .filter(({ _id }) => _id && combat.combatants.has(_id));
  // Unless it is told a turn, Foundry keeps the turn with its combatant, wherever that one lands.
  if (updates.length > 0)
    await combat.updateEmbeddedDocuments("Combatant", updates, atTop ? { combatTurn: 0 } : {});
}

/** In the order of play, and without those that the players can't see in the tracker. */
async function announce(combat: Combat.Implementation, round: number, entrants: Entrant[]): Promise<void> {
  const place = ({ members }: Entrant): number => combat.turns.findIndex((one) => members.includes(one));
  const shown = entrants
    .filter(({ members }) => members.some(({ hidden }) => !hidden))
    .sort((a, b) => place(a) - place(b));
  const first = shown[0]?.members[0];
  if (!first) return;
  const isContest = shown.length > 1 && !isOn("individualInitiative");
  await postNotice({
    title: t("Round.title", { round }),
    icon: "fa-solid fa-hourglass-half",
    ...(isContest && { verdict: t(`Round.first.${combatantSide(first)}`) }),
    rows: shown.map((entrant) => ({
      label: entrant.label,
      value: resultOf(entrant) ?? "",
      roll: entrant.roll,
    })),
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
  const rolling = entrants.filter((entrant) => (atTop && round > 1) || resultOf(entrant) === null);

  await rollFor(combat, rolling, atTop);
  const top = atTop && { turn: firstToAct(combat) };
  if (isNewRound) await combat.update({ flags: { pennetra: { rolledFor: round } }, ...top });
  await announce(combat, round, atTop ? entrants : rolling);
}

/** One member's roll, or a number typed in the tracker, goes for its whole side. */
export async function shareInitiative(combatant: Combatant.Implementation): Promise<void> {
  const { initiative, parent: combat } = combatant;
  if (!combat || initiative === null || isOn("individualInitiative")) return;
  const updates = membersOf(combat, combatantSide(combatant))
    .filter((other) => other.initiative !== initiative)
    .map(({ id }) => ({ _id: id, initiative }));
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}
