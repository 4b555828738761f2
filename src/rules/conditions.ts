/** Every status that a token can carry. `dead` is the id that Foundry's tracker reads as defeated. */
export const CONDITIONS = [
  "dead",
  "down",
  "prone",
  "disarmed",
  "grappled",
  "dazed",
  "wounded",
  "unconscious",
  "unaware",
  "totalDefense",
  "guarding",
  "raging",
  "drunk",
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** What an ability may inflict. */
export const HARMFUL_CONDITIONS = [
  "prone",
  "disarmed",
  "grappled",
  "dazed",
  "wounded",
  "unconscious",
] as const;

export type Conditions = ReadonlySet<string>;

export const WOUNDED_PENALTY = -2;

export function isCondition(id: string): id is Condition {
  return CONDITIONS.some((condition) => condition === id);
}

/** The condition that keeps a creature from acting at all, if it has one. */
export function helplessness(conditions: Conditions): Condition | undefined {
  return (["dead", "down", "unconscious"] as const).find((condition) => conditions.has(condition));
}

/** Whether attackers have the situational bonus. */
export function isExposed(conditions: Conditions, toRanged: boolean): boolean {
  return conditions.has("unconscious") || (conditions.has("prone") && !toRanged);
}

/** Whether its own attacks have the situational penalty. */
export function isHindered(conditions: Conditions): boolean {
  return conditions.has("prone") || conditions.has("dazed");
}

export interface ConditionChanges {
  added: Condition[];
  removed: Condition[];
}

/** The status of a creature at 0 HP. */
export function fallenCondition(isMonster: boolean): Condition {
  return isMonster ? "dead" : "down";
}

/** What a change of HP does to a creature's conditions. Healing wakes even one who has no HP to regain. */
export function conditionsForHp(
  isMonster: boolean,
  before: number,
  after: number,
  healed = after > before,
): ConditionChanges {
  const fallen = fallenCondition(isMonster);
  if (after === 0) return { added: [fallen], removed: ["raging"] };
  const removed: Condition[] = healed ? ["unconscious"] : [];
  return { added: [], removed: before === 0 ? [...removed, fallen] : removed };
}
