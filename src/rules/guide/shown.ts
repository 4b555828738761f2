import { includesWord } from "../coverage.ts";
import { weaknessMultiplier } from "../weakness.ts";
import { hasKey, type MonsterFact } from "./facts.ts";

/**
 * What the party learns from some damage. Against "only harmed by silver", steel shows only that steel does nothing.
 * Silver shows itself as the key once something else has been seen to fail, or if it deals extra damage.
 */
export function shownByDamage(
  secrets: readonly MonsterFact[],
  known: readonly MonsterFact[],
  harms: readonly string[],
  circumstances: readonly string[],
): MonsterFact[] {
  const ruled = secrets.flatMap((fact) => ("rule" in fact ? fact : []));
  const fits = ({ rule }: (typeof ruled)[number]): boolean =>
    circumstances.includes(rule.circumstance) || rule.tags.some((tag) => includesWord(harms, tag));
  const shareUnder = (facts: typeof ruled): number =>
    weaknessMultiplier(
      facts.map(({ rule }) => rule),
      harms,
      circumstances,
    ).value;
  const shutOut = shareUnder(ruled.filter((fact) => hasKey(fact.rule) && !(fact.rule.allBut && fits(fact))));
  const hasFailed = known.some(({ kind }) => kind === "shrug");
  const share = shareUnder(ruled);

  const worked = ruled.filter((fact) => {
    const { multiplier, allBut } = fact.rule;
    if (!fits(fact) || shutOut === 0) return false;
    if (hasKey(fact.rule) && (allBut || multiplier === 1)) return hasFailed && share > 0;
    // A greater weakness hides a lesser one, and no damage at all hides every other.
    if (share === 0) return multiplier === 0;
    const isWeak = multiplier > 1;
    const rivals = ruled.filter((other) => fits(other) && !other.rule.allBut);
    return (
      multiplier !== 1 &&
      rivals.every(({ rule }) => (isWeak ? rule.multiplier <= multiplier : rule.multiplier >= multiplier))
    );
  });
  const knowsKey = known.some((fact) => "rule" in fact && hasKey(fact.rule));
  const isShrugged = shutOut < 1 && harms.length > 0 && !knowsKey;
  return [
    ...worked.map((fact) => (fact.kind === "weakness" ? { ...fact, text: "", clue: "" } : fact)),
    ...(isShrugged ? [{ kind: "shrug" as const, harms, multiplier: shutOut }] : []),
  ];
}

/** What a save or a resisted maneuver shows. */
export function shownByResisting(
  secrets: readonly MonsterFact[],
  against: string,
  wasImmune: boolean,
): MonsterFact[] {
  return secrets.filter(
    (fact) => fact.kind === (wasImmune ? "immune" : "resistsWell") && includesWord([fact.threat], against),
  );
}
