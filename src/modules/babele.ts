// Each key is a field of a translation file, and its value is where that text is stored.
// Words that a rule reads, such as tags, damage types and a save's threat, must stay as they are.

/** A list whose entries are translated in order, each by the same fields. */
function each(path: string, mapping: object): object {
  return { path, converter: "structured", cardinality: "many", mapping };
}

/** Babele lays this over its own, which has the names, the token's name and an actor's items. */
export const MAPPING = {
  Actor: {
    description: "system.description",
    notes: "system.notes",
    concept: "system.concept",
    powers: "system.powers",
    motive: "system.tactics.motive",
    role: "system.tactics.role",
    goal: "system.tactics.goal",
    nerve: "system.tactics.nerve",
    movement: "system.tactics.movement",
    environment: "system.environment.text",
    weaknesses: each("system.weaknesses", { text: "text", clue: "clue", circumstance: "circumstance" }),
    endings: "system.endings",
    dungeon: "system.dungeon.text",
    life: "system.world.life",
    origins: "system.world.origins",
    lead: "system.world.lead",
    threats: "system.threats.text",
    surprises: "system.surprises",
    rewards: "system.rewards",
  },
  Item: {
    description: "system.description",
    powers: each("system.powers", {
      name: "name",
      ask: "when.ask",
      effects: each("effects", { text: "text" }),
    }),
    checks: each("system.checks", { to: "to" }),
    dice: each("system.dice", { name: "name" }),
    goals: each("system.goals", { name: "name", bands: each("bands", { label: "label" }) }),
  },
};
