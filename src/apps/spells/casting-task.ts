import type { Card } from "../../data/guards.ts";
import type { Action, Cast } from "../../data/message/card.ts";
import type { StoredFigure } from "../../data/message/stored-figure.ts";
import { decimal, percent, t } from "../../i18n.ts";
import { actorOf, shownName } from "../../play/card/figures.ts";
import { knowledgeOf, mayHaveSecrets } from "../../play/knowledge.ts";
import { effectPhrases } from "../../play/spells/phrases.ts";
import { resultsOf } from "../../play/spells/cast.ts";
import { rollValuesOf } from "../../data/actor/traits.ts";
import { meanOfSum, parseSum } from "../../rules/formula.ts";
import { believedThreats } from "../../rules/guide/facts.ts";
import { isScroll, type Effect, type Power } from "../../rules/powers/power.ts";
import { chanceToOvercome, resistDie } from "../../rules/resisting.ts";
import { asCast } from "../../rules/spells/as-cast.ts";
import { castingContest, FATES, slotsOf, worthOf, type Casting } from "../../rules/spells/casting.ts";
import { taskId, type AssignmentTask, type Description } from "../assign/task.ts";
import { mayReadPower } from "../common/cause-text.ts";
import { CASTING_SLOT_ROLES } from "../common/die-face.ts";

const FATE_ROLES = { kept: "guard", spent: "cost", mishap: "damage" };

/**
 * Fills in the caster's numbers, so that a formula like "1d6 + @level" reads as dice plus one number, with its
 * mean.
 */
function workedOut(effect: Effect, values: Record<string, number>): Effect {
  const terms = "formula" in effect && parseSum(effect.formula);
  if (!terms) return effect;
  const flat = meanOfSum(
    terms.filter(({ kind }) => kind !== "dice"),
    values,
  );
  const signOf = (sign: number): string => (sign < 0 ? "−" : "+");
  const dice = terms.flatMap((term) =>
    term.kind === "dice" ? `${signOf(term.sign)} ${term.count}d${term.size}` : [],
  );
  if (dice.length === 0) return { ...effect, formula: `${Math.max(0, Math.floor(flat))}` };
  const formula = [...dice, ...(flat ? [`${signOf(flat)} ${Math.abs(flat)}`] : [])]
    .join(" ")
    .replace(/^\+ /, "");
  return { ...effect, formula: t("Casting.about", { formula, mean: decimal(meanOfSum(terms, values)) }) };
}

/** The die that it saves with, as far as this user knows. */
function knownDie(target: StoredFigure, against: string): number {
  const actor = actorOf(target);
  const { everything, facts } = knowledgeOf(actor, target);
  const believed = {
    immune: believedThreats(facts, "immune"),
    resistsWell: believedThreats(facts, "resistsWell"),
  };
  return resistDie(actor && everything ? actor.system : believed, against);
}

/** One remark for all the targets who have the same chance. */
function saveTags(targets: readonly StoredFigure[], against: string, dc: number): Description["tags"] {
  const dice = targets.map((target) => knownDie(target, against));
  const kinds = [...new Set(dice)];
  return kinds.map((die) => {
    const names = targets.filter((_, place) => dice[place] === die).map(shownName);
    const text = die
      ? t("Casting.fails", { dc, chance: percent(chanceToOvercome(dc, die)) })
      : t("Card.Save.immune");
    return { role: CASTING_SLOT_ROLES.grip, text: kinds.length > 1 ? `${names.join(", ")}: ${text}` : text };
  });
}

function describe({ source, use }: Action, spell: Power, casting: Casting): Description {
  const caster = actorOf(source);
  const values = caster ? rollValuesOf(caster) : {};
  const { effects } = asCast(spell, casting);
  const phrases = mayReadPower(source.actor, spell)
    ? effectPhrases(effects.map((effect) => workedOut(effect, values)))
    : "";
  const fate = t(`Casting.${isScroll(spell) ? "ScrollFate" : "Fate"}.${casting.fate}`);
  return {
    lines: [{ lead: t("Casting.force", { force: casting.force }), rest: phrases && `: ${phrases}` }],
    tags: [
      ...(casting.grip ? saveTags(use?.targets ?? [], spell.save.against, casting.grip) : []),
      { role: FATE_ROLES[casting.fate], text: fate },
    ],
    worth: worthOf(spell, casting),
  };
}

export function castingTask(card: Card, action: Action, spell: Power, cast: Cast): AssignmentTask<Casting> {
  const { source, item, use } = action;
  const targets = use?.targets.filter(({ actor }) => actor && actor !== source.actor) ?? [];
  const isGuess = spell.save.dc > 0 && targets.some((stored) => mayHaveSecrets(actorOf(stored)));
  const summary = [
    targets.map(shownName).join(", "),
    t(isScroll(spell) ? "Casting.scrollNeeds" : "Casting.needs", { needed: cast.needed }),
    isGuess && t("Assign.secrets"),
  ];
  return {
    id: taskId(card, 0),
    title: t("Assign.title"),
    heading: t("Casting.heading", { name: shownName(source), spell: item.name }),
    img: item.img,
    confirm: t("Casting.confirm"),
    dice: cast.dice.map((die) => ({ ...die, count: 1 })),
    controls: [],
    prospect: () => ({
      contest: castingContest(spell, resultsOf(cast), cast.needed),
      slots: slotsOf(spell).map((slot) => ({
        role: CASTING_SLOT_ROLES[slot],
        label: t(`Casting.Slot.${slot}`),
        note: t(`Casting.SlotNote.${slot}`, { needed: cast.needed }),
      })),
      describe: (casting) => describe(action, spell, casting),
      merits: ({ force, grip, fate }) => [force, grip, FATES.indexOf(fate)],
      summary: summary.filter(Boolean).join(" · "),
      obstacle: null,
    }),
  };
}
