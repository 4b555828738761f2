import type { MonsterFact } from "./facts.ts";

// The party's field guide as plain data. Every edit gives a new guide, and making it twice is making it once.

export interface GuideNote {
  fact: MonsterFact;
  /** The card and the line that first showed it. Null when the GM revealed it. */
  seen: { card: string; line: number; time: number } | null;
}

/** A kind of monster as the party knows it, which may be a disguise. */
export interface Cover {
  name: string;
  img: string;
  /** 0 until they have met it. */
  defense: number;
  /** The UUID of the actor that the GM's reveals come from. */
  monster: string;
}

export interface Page extends Cover {
  notes: GuideNote[];
}

export interface Guide {
  pages: Page[];
  /** What the GM took back: a fact by its id, or with a blank one a page. No card up to `time` teaches it again. */
  struck: { page: string; fact: string; time: number }[];
  /** The page of the latest edit, if that was a reveal. */
  revealed: string;
}

/** A monster on a card, with a fact that one line showed of it, if any. */
export interface Sighting {
  cover: Cover;
  note: GuideNote | null;
  time: number;
}

const wordsId = (words: readonly string[]): string =>
  words
    .map((word) => word.trim().toLowerCase())
    .sort()
    .join();

/** Stays the same when only its numbers change, so that the new ones replace the old. */
export function idOf(fact: MonsterFact): string {
  switch (fact.kind) {
    case "weakness": {
      const causes = wordsId([...fact.rule.tags, fact.rule.circumstance]);
      return `weakness ${causes || fact.text || fact.clue}`;
    }
    case "defense":
      return `defense ${wordsId(fact.rule.tags)} ${Boolean(fact.rule.allBut)}`;
    case "shrug":
      return `shrug ${wordsId(fact.harms)}`;
    case "dr":
      return `dr ${wordsId([fact.type])} ${fact.armor}`;
    case "power":
      return `power ${fact.power.name} ${fact.power.on}`;
    default:
      return `${fact.kind} ${wordsId([fact.threat])}`;
  }
}

export function pageIn({ pages }: Guide, name: string): Page | undefined {
  return pages.find((page) => page.name === name);
}

export function noteIn(page: Page | undefined, id: string): GuideNote | undefined {
  return page?.notes.find(({ fact }) => idOf(fact) === id);
}

function withPage(guide: Guide, page: Page): Guide {
  return { ...guide, pages: [...guide.pages.filter(({ name }) => name !== page.name), page], revealed: "" };
}

function withNote(page: Page, note: GuideNote): Page {
  return { ...page, notes: [...page.notes.filter(({ fact }) => idOf(fact) !== idOf(note.fact)), note] };
}

function numbersOf(fact: MonsterFact): string {
  if ("rule" in fact) return [fact.rule.multiplier, fact.rule.stopsOthers].join();
  // Powers aren't compared. Two tokens with different copies of one would otherwise rewrite the note at each use.
  return fact.kind === "shrug" ? `${fact.multiplier}` : fact.kind === "dr" ? `${fact.dr}` : "";
}

/** Gives the very same guide when there is nothing new in it. */
export function learn(guide: Guide, { cover, note, time }: Sighting): Guide {
  const id = note ? idOf(note.fact) : "";
  const isStruck = guide.struck.some(
    (struck) => struck.page === cover.name && struck.time >= time && [id, ""].includes(struck.fact),
  );
  if (isStruck) return guide;
  const old = pageIn(guide, cover.name);
  const page = old?.defense ? old : { ...cover, notes: old?.notes ?? [] };
  const known = noteIn(page, id);
  const isLater = time > (known?.seen?.time ?? 0);
  if (note && (!known || (isLater && numbersOf(known.fact) !== numbersOf(note.fact))))
    return withPage(guide, withNote(page, note));
  return page === old ? guide : withPage(guide, page);
}

/** Takes out the notes that have turned out never to have been seen. */
export function unlearn(guide: Guide, isUnseen: (note: GuideNote, page: Page) => boolean): Guide {
  return guide.pages.reduce((edited, page) => {
    const notes = page.notes.filter((note) => !isUnseen(note, page));
    return notes.length < page.notes.length ? withPage(edited, { ...page, notes }) : edited;
  }, guide);
}

export function reveal(guide: Guide, cover: Cover, fact: MonsterFact): Guide {
  const page = pageIn(guide, cover.name) ?? { ...cover, notes: [] };
  return { ...withPage(guide, withNote(page, { fact, seen: null })), revealed: page.name };
}

/** Takes back one fact, or with a blank id the whole page. `time` is the latest card's. */
export function takeBack(guide: Guide, name: string, id: string, time: number): Guide {
  const others = guide.struck.filter(({ page, fact }) => page !== name || (id !== "" && fact !== id));
  const { pages } = unlearn(guide, ({ fact }, page) => page.name === name && idOf(fact) === id);
  return {
    pages: id ? pages : pages.filter((page) => page.name !== name),
    struck: [...others, { page: name, fact: id, time }],
    revealed: "",
  };
}
