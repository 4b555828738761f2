import { SYSTEM_ID } from "../constants.ts";
import { causesOn } from "../data/actor/causes.ts";
import { isCard, type Card } from "../data/guards.ts";
import { storedPowers } from "../data/item/powers.ts";
import type { CardData } from "../data/message/card.ts";
import { UNSAVED } from "../data/migration/cards.ts";
import { rosterFrom } from "../data/migration/combats.ts";
import { currentTurn, turnsOf } from "../documents/moments.ts";
import { membersOf } from "../documents/sides.ts";
import { FALLEN } from "../rules/causes.ts";
import { SIDES } from "../rules/round.ts";
import { isOn } from "../settings.ts";
import { actorOf } from "./card/figures.ts";
import { dataOf, linesOf } from "./card/lines.ts";
import { ask } from "./card/requests.ts";
import { everyActor } from "./round/fighters.ts";
import { stopIfSuperseded } from "./writer/leader.ts";
import { landedAlready } from "./writer/settle.ts";
import { mismatchIn, forgeryIn } from "./writer/verify.ts";

// data/migration/ converts documents as they are read. This is the part that must be stored, which the writer does
// once, before anything else. Each write finishes its document, so it can stop anywhere.

const CARDS_AT_ONCE = 100;

/** Marks the turns so far as played, keeps the combat running wherever it is, and counts the fallen for morale. */
async function migrateCombat(combat: Combat.Implementation): Promise<void> {
  const { round, turn } = currentTurn(combat);
  const morale = SIDES.flatMap((side) => {
    const record = combat.flags.pennetra?.morale?.[side];
    const ids = membersOf(combat, side).map(({ id }) => id);
    return record ? [[side, { roster: rosterFrom(record, ids) }]] : [];
  });
  const pennetra = {
    turns: { round, begun: turnsOf(combat).slice(0, turn + 1) },
    played: { at: combat._stats.modifiedTime ?? 0, activeScene: game.scenes.active?.id ?? "" },
    morale: Object.fromEntries(morale),
  };
  await combat.update({ flags: { pennetra } });
}

/**
 * Stores that Down or Defeated came from being at 0 HP. Until then that is guessed from the HP, which an Undo may
 * change.
 */
async function storeFall(actor: Actor.Implementation): Promise<void> {
  const updates = actor.effects
    .filter((effect) => causesOn(effect).some(({ id }) => id === FALLEN))
    .map((effect) => ({ _id: effect.id, flags: { pennetra: { causes: causesOn(effect) } } }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", updates, { diff: false });
}

/** An ability that has been rolled and paid for, with its saves, and has yet to land. */
function isUnlanded(card: Card): boolean {
  const { state, actions } = card.system;
  return actions[0]?.kind === "power" && (state === "assigned" || state === "held") && !forgeryIn(card);
}

/** The writer's usual check, made against the power that the ability has become. */
async function fitsItsAbility(card: Card): Promise<boolean> {
  const { actions } = dataOf(card);
  for (const { source, item, use } of actions) {
    const ability = actorOf(source)?.items.get(item.id);
    const uses = ability && storedPowers(ability)[0]?.uses;
    if (use) Object.assign(use, { index: 0, copy: { ...use.copy, uses } });
  }
  const copy: unknown = card.clone({ system: { actions } }, { keepId: true });
  return isCard(copy) && (await mismatchIn(copy)) === null;
}

/** Leaves its lines to be applied with the saves that were rolled, but for those that their targets have taken. */
function awaitingApply(card: Card): CardData {
  const data = dataOf(card);
  for (const line of linesOf(data)) {
    const [receipt, changes] = [data.receipts[line.index], landedAlready(card, line)];
    if (receipt && changes.length > 0)
      Object.assign(receipt, { state: "applied", results: [{ ...receipt.results[0], changes }] });
  }
  return { ...data, state: "settled", doubt: "" };
}

/** Foundry changes a document's type only when its `system` is replaced whole. */
async function storeCards(cards: readonly Card[]): Promise<void> {
  const toApply: Card[] = [];
  for (const card of cards.filter(isUnlanded))
    if (card.system.state === "assigned" && isOn("autoApply") && (await fitsItsAbility(card)))
      toApply.push(card);
  const updates = cards.map((card) => {
    const { _id, type, system, flags } = card.toObject();
    Reflect.deleteProperty(flags[SYSTEM_ID] ?? {}, UNSAVED);
    return { _id, type, flags, system: isUnlanded(card) ? awaitingApply(card) : system };
  });
  stopIfSuperseded();
  await ChatMessage.updateDocuments(updates, { diff: false, recursive: false });
  for (const card of toApply) await ask(card, { action: "apply" });
}

export async function migrateWorld(): Promise<void> {
  for (const combat of game.combats.filter(({ started, flags }) => started && !flags.pennetra?.turns))
    await migrateCombat(combat);
  await Promise.all(everyActor().map(storeFall));
  const messages: unknown[] = game.messages.contents;
  // What a card that is landing may do goes by who wrote it last, and format 1 had no such card.
  const cards = messages
    .filter(isCard)
    .filter(({ flags, system }) => UNSAVED in (flags[SYSTEM_ID] ?? {}) && system.state !== "landing");
  for (let first = 0; first < cards.length; first += CARDS_AT_ONCE)
    await storeCards(
      cards.slice(first, first + CARDS_AT_ONCE).filter(({ id }) => game.messages.has(id ?? "")),
    );
}
