import { SYSTEM_ID } from "../../constants.ts";
import { isActorOfType, isCard, type Card } from "../../data/guards.ts";
import {
  idOf,
  learn,
  noteIn,
  pageIn,
  reveal,
  takeBack,
  unlearn,
  type Guide,
} from "../../rules/guide/pages.ts";
import { actorOf, storedFigureOf } from "../card/figures.ts";
import { storedFiguresOn } from "../card/lines.ts";
import { named, type Asked } from "../writer/asked.ts";
import { asWriter } from "../writer/index.ts";
import { stopIfSuperseded } from "../writer/leader.ts";
import { secretsOf } from "./secrets.ts";
import { sightingsOn } from "./sightings.ts";
import { fieldGuide } from "./store.ts";

/** How far back an Undo looks for another card that showed the same. */
const CARDS_RECALLED = 100;

const unread = new Set<Card>();

function latestCards(): Card[] {
  const messages: unknown[] = game.messages.contents;
  return messages.filter(isCard).slice(-CARDS_RECALLED);
}

async function save(guide: Guide): Promise<void> {
  stopIfSuperseded();
  await game.settings.set(SYSTEM_ID, "fieldGuide", guide);
}

function withLessons(guide: Guide, card: Card): Guide {
  return sightingsOn(card, guide).reduce(learn, guide);
}

/** Removes the facts that this card taught and no longer shows, as after an Undo. */
function withoutUndone(guide: Guide, card: Card): Guide {
  const { state, receipts } = card.system;
  if (state !== "settled" || receipts.every(({ request }) => !request)) return guide;
  // Read it with an empty guide too. Some facts, such as "steel did nothing", show only while the reason is unknown.
  const shown = [guide, { ...guide, pages: [] }].flatMap((known) => sightingsOn(card, known));
  const canTell = storedFiguresOn(card.system).every((stored) => !stored.actor || actorOf(stored));
  return unlearn(guide, ({ fact, seen }, page) => {
    if (seen?.card !== card.id) return false;
    if (shown.some(({ cover, note }) => cover.name === page.name && note && idOf(note.fact) === idOf(fact)))
      return false;
    return canTell || receipts[seen.line]?.state !== "applied";
  });
}

/** Puts back any fact that an Undo has just removed, if another recent card showed it too. */
function withRecalled(guide: Guide, before: Guide): Guide {
  return latestCards()
    .flatMap((card) => sightingsOn(card, guide))
    .filter(({ cover, note }) => note && noteIn(pageIn(before, cover.name), idOf(note.fact)))
    .reduce(learn, guide);
}

/** Has the writer bring the guide into step with these cards. It writes only if they teach something. */
export function learnFrom(cards: readonly Card[]): Promise<void> {
  for (const card of cards) unread.add(card);
  return asWriter(async () => {
    const [before, read] = [fieldGuide(), [...unread]];
    unread.clear();
    const kept = read.reduce(withoutUndone, before);
    const after = read.reduce(withLessons, kept === before ? kept : withRecalled(kept, before));
    if (after !== before) await save(after);
  });
}

export interface GuideEdit {
  page: string;
  /** A fact's id. To take back a whole page, leave it blank. */
  fact: string;
  /** The UUID of the monster to reveal it from. Blank takes it back. */
  monster: string;
}

/** A GM reveals a fact, or takes one back. */
export async function editGuide({ author, details }: Asked<GuideEdit>): Promise<string | null> {
  if (!author.isGM) return "gmOnly";
  const [name, id] = [String(details.page), String(details.fact)];
  if (!details.monster) {
    const time = Math.max(0, ...latestCards().map(({ timestamp }) => timestamp ?? 0));
    await save(takeBack(fieldGuide(), name, id, time));
    return null;
  }
  const actor = await named(details.monster);
  if (!isActorOfType(actor, "monster")) return "gone";
  const fact = secretsOf(actor).find((secret) => idOf(secret) === id);
  if (!fact) return "noSuchSecret";
  const { img } = storedFigureOf({ actor, token: null });
  await save(reveal(fieldGuide(), { name, img, defense: 0, monster: actor.uuid ?? "" }, fact));
  return null;
}
