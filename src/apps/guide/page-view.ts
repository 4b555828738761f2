import type { Monster } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { secretsOf } from "../../play/guide/secrets.ts";
import { hasKey, type MonsterFact } from "../../rules/guide/facts.ts";
import { idOf, noteIn, type Page } from "../../rules/guide/pages.ts";
import { factView, withToggle } from "./fact-view.ts";

const SECTIONS = ["weaknesses", "defenses", "powers"] as const;

/**
 * Once players know what harms a monster (say, silver), the attacks that failed are hidden from them. A GM
 * sees all, to edit it.
 */
function knownFacts({ notes }: Page): MonsterFact[] {
  const facts = notes.map(({ fact }) => fact);
  const knowsKey = facts.some((fact) => "rule" in fact && hasKey(fact.rule));
  return facts.filter(({ kind }) => kind !== "shrug" || !knowsKey || game.user.isGM);
}

export function rowView(page: Page): object {
  const count = knownFacts(page).length;
  return { ...page, summary: t(count > 0 ? "Guide.notes" : "Guide.noNotes", { count }) };
}

/** With the `monster`, which only a GM is given, it has what is yet to be learned too. */
export function pageView(page: Page | undefined, monster: Monster | undefined): object {
  if (!page) return {};
  const secrets = monster ? secretsOf(monster) : [];
  // In the monster's own order, so that no line moves when it is revealed.
  const place = (fact: MonsterFact): number => secrets.findIndex((secret) => idOf(secret) === idOf(fact));
  const facts = [...knownFacts(page), ...secrets.filter((fact) => !noteIn(page, idOf(fact)))]
    .sort((a, b) => place(a) - place(b))
    .map((fact) => withToggle(factView(fact), page));
  const sections = SECTIONS.map((section) => ({
    section,
    title: t(`Guide.Section.${section}`),
    facts: facts.filter((fact) => fact.section === section),
  }));
  return {
    ...page,
    isGm: game.user.isGM,
    subtitle: page.defense ? t("Guide.met", { defense: page.defense }) : t("Guide.heardOf"),
    sections: sections.filter((section) => section.facts.length > 0),
  };
}
