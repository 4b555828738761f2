import { decimal, t } from "../../i18n.ts";
import { powerSentence } from "../../play/powers/sentence.ts";
import { listed } from "../../rules/effect-phrases.ts";
import type { MonsterFact } from "../../rules/guide/facts.ts";
import { idOf, noteIn, type Page } from "../../rules/guide/pages.ts";
import type { Weakness } from "../../rules/weakness.ts";
import { maneuverName } from "../attack/words.ts";
import { defenseText, shareName } from "../common/defense-text.ts";

/** One fact in words, as the bestiary and the field guide both show it. */
export interface FactView {
  id: string;
  section: "powers" | "weaknesses" | "defenses";
  label: string;
  text: string;
  badges: string[];
  clue: string;
  /** A GM's switch for whether the party knows it. */
  toggle?: { known: boolean; label: string; hint: string };
}

function weaknessBadges({ multiplier, tags, circumstance, stopsOthers }: Weakness): string[] {
  const causes = [...tags, circumstance].filter(Boolean).join(", ");
  const isTold = causes && (multiplier !== 1 || stopsOthers);
  return [
    ...(isTold ? [t("Sheet.Weakness.multiplier", { multiplier: decimal(multiplier), causes })] : []),
    ...(stopsOthers ? [t("Sheet.Weakness.stopsOthers")] : []),
  ];
}

function wordsOf(fact: MonsterFact): Partial<FactView> {
  switch (fact.kind) {
    case "power": {
      const { name, effects, save } = fact.power;
      const text = effects.length > 0 || save.dc > 0 ? powerSentence(fact.power) : "";
      return { section: "powers", label: name, text };
    }
    case "weakness":
      return { section: "weaknesses", text: fact.text, clue: fact.clue, badges: weaknessBadges(fact.rule) };
    case "defense":
      return { text: defenseText({ ...fact.rule, allBut: Boolean(fact.rule.allBut) }) };
    case "shrug":
      return {
        text: t("Guide.Fact.shrug", { share: shareName(fact.multiplier), tags: listed(fact.harms, t) }),
      };
    case "dr":
      return { text: t(fact.armor ? "Guide.Fact.armorDr" : "Guide.Fact.dr", fact) };
    default:
      return { text: t(`Guide.Fact.${fact.kind}`, { threat: maneuverName(fact.threat).toLowerCase() }) };
  }
}

export function factView(fact: MonsterFact): FactView {
  return { id: idOf(fact), section: "defenses", label: "", text: "", badges: [], clue: "", ...wordsOf(fact) };
}

/** With its switch, for a GM. */
export function withToggle(view: FactView, page: Page | undefined): FactView {
  if (!game.user.isGM) return view;
  const known = noteIn(page, view.id) !== undefined;
  const fact = view.label || view.badges[0] || view.text || view.clue;
  const hint = t(known ? "Guide.takeBackHint" : "Guide.revealHint");
  return { ...view, toggle: { known, hint, label: t(known ? "Guide.takeBack" : "Guide.reveal", { fact }) } };
}
