import { isCard, type Card, type Creature } from "../../data/guards.ts";
import { powersOf } from "../../data/item/powers.ts";
import type { CardData, CardResult, Work } from "../../data/message/card.ts";
import { entryIn, type Entry } from "../../rules/ledger.ts";
import { actorOf, storedFigureOf } from "../card/figures.ts";
import { cardIdOf, dataOf, entriesOf, hasLanded, storedFiguresOn, resultsOn } from "../card/lines.ts";
import { writeAccount } from "./accounts.ts";
import type { Draft } from "./draft.ts";
import { stopIfSuperseded } from "./leader.ts";
import { repair, write } from "./writes.ts";

/** Writes to different actors are sent together. */
export async function writeWork(
  card: Card,
  data: CardData,
  work: Work,
  mayWrite: (actor: Creature) => boolean,
): Promise<void> {
  const entries = new Map(entriesOf(resultsOn(data)).map((entry) => [entry.id, entry]));
  const changes = work.land.flatMap((id) => entries.get(id) ?? []);
  const actors = [...new Set([...work.takeBack, ...changes].map(({ who }) => who))].flatMap(
    (actor) => actorOf({ actor }) ?? [],
  );
  const writes = actors.filter(mayWrite).map(async (actor) => {
    const isOwn = ({ who }: Entry): boolean => who === actor.uuid;
    for (const { amount, lost } of await writeAccount(
      actor,
      work.takeBack.filter(isOwn),
      changes.filter(isOwn),
    ))
      if (amount !== 0) Hooks.callAll("pennetra.damage", { actor, card, amount, lost });
  });
  // All must have ended before the next job starts, even if one has failed.
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/**
 * Refreshes the card's copies of ledger entries. Undoing one blow can change what a later one cost: a blow that took a
 * creature's last 2 HP may now take 6.
 */
function withFreshCopies(data: CardData): CardData {
  for (const result of resultsOn(data)) {
    result.changes = result.changes.map((copy) => {
      const entry = entryIn({ entries: actorOf({ actor: copy.who })?.system.ledger ?? [] }, copy.id);
      return entry && !entry.undone ? entry : copy;
    });
  }
  return data;
}

/**
 * After an Undo, refreshes the copies on the other cards of the same actors. Once the ledger has dropped an entry, the
 * card's copy is all that a later Undo has to go by.
 */
async function updateOtherCards(card: Card, takenBack: readonly Entry[]): Promise<void> {
  const ledgers = [...new Set(takenBack.map(({ who }) => who))].flatMap(
    (actor) => actorOf({ actor })?.system.ledger ?? [],
  );
  const messages: unknown[] = [...new Set(ledgers.map(cardIdOf))].map((id) => game.messages.get(id));
  const others = messages
    .filter(isCard)
    .filter((other) => other !== card && other.system.state === "settled");
  await Promise.all(
    others.map(async (other) => {
      const { receipts } = withFreshCopies(dataOf(other));
      if (receipts.map(gist).join() !== other.system.receipts.map(gist).join())
        await write(other, { receipts });
    }),
  );
}

function gist({ results }: { results: CardResult[] }): string {
  return entriesOf(results)
    .map(({ before, lost, ended, check }) => [before, lost, ended.length, check?.kind].join())
    .join(" ");
}

async function finish(card: Card, data: CardData, work: Work, unwritten = {}): Promise<void> {
  stopIfSuperseded();
  if (work.time !== null && game.user.isGM) await game.time.advance(work.time - game.time.worldTime);
  await updateOtherCards(card, work.takeBack);
  await repair();
  const copies = work.takeBack.length > 0 && { receipts: withFreshCopies(data).receipts };
  await write(card, { ...unwritten, state: "settled", work: null, ...copies });
}

/** Tells modules of each power that has fired, once for all its targets. */
function announcePowers(card: Card, results: readonly CardResult[]): void {
  const fired = results.filter(({ kind }) => kind === "power");
  const isSame = (a: CardResult, b: CardResult): boolean =>
    a.owner === b.owner && a.item === b.item && a.index === b.index;
  for (const first of fired.filter((result) => fired.find((other) => isSame(result, other)) === result)) {
    const actor = actorOf({ actor: first.owner });
    const item = actor?.items.get(first.item);
    const power = item && powersOf(item).find(({ index }) => index === first.index)?.power;
    const targets = fired
      .filter((result) => isSame(result, first))
      .flatMap(({ target }) => actorOf({ actor: target }) ?? []);
    if (actor && item && power)
      Hooks.callAll("pennetra.power", { actor, item, power, targets: [...new Set(targets)], card });
  }
}

/**
 * Writes a draft. The card goes first, with its receipts and the work that they call for, so that a writer who
 * drops out leaves the next one all that it needs to finish.
 */
export async function commit(card: Card, data: CardData, draft: Draft): Promise<void> {
  const { work } = draft;
  const named = new Set(storedFiguresOn(data).map(({ actor }) => actor));
  const involved = new Set(
    resultsOn(data).flatMap(({ owner, target, changes }) => [
      owner,
      target,
      ...changes.map(({ who }) => who),
    ]),
  );
  data.bystanders.push(
    ...draft.figures.map(storedFigureOf).filter(({ actor }) => involved.has(actor) && !named.has(actor)),
  );

  const { actions, turn, receipts, bystanders } = data;
  const receipted = { actions, turn, receipts, bystanders, doubt: "" };
  const altered = new Set(entriesOf(draft.results).map(({ who }) => who));
  // A plain blow changes one actor and needs no dice from the writer, so playing it again gives the same result. It can
  // skip the first write of the card.
  const isPlain = !hasLanded(data) && !draft.hasRolled && altered.size <= 1 && work.time === null;
  const isBare = work.land.length + work.takeBack.length === 0 && work.time === null;
  if (!isPlain && !isBare) await write(card, { ...receipted, state: "landing", work });
  await writeWork(card, data, work, ({ isOwner }) => isOwner);
  await finish(card, data, work, isPlain || isBare ? receipted : {});
  announcePowers(card, draft.results);
}

/**
 * Finishes a card that was left `landing`. A player could have put their own card in that state, so it may change only
 * the actors owned by whoever last wrote it.
 */
export async function resume(card: Card): Promise<void> {
  const data = dataOf(card);
  const lastWriter = game.users.get(card._stats.lastModifiedBy ?? "");
  const work = { takeBack: [], land: [], ...data.work, time: (lastWriter?.isGM && data.work?.time) || null };
  await writeWork(
    card,
    data,
    work,
    (actor) => lastWriter !== undefined && actor.testUserPermission(lastWriter, "OWNER"),
  );
  await finish(card, data, work);
}
