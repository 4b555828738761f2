// The system's own code, which needs Foundry's globals to be there when it loads.
// This file is JavaScript so that the command, which has no types for them, needn't check it: see system.d.ts.
export { groupOf, worldRules } from "../../src/apps/forecast/group.ts";
export { leftOutOf } from "../../src/apps/forecast/left-out.ts";
export { dataModels } from "../../src/data/index.ts";
export { PennetraActiveEffect } from "../../src/documents/active-effect.ts";
export { PennetraActor } from "../../src/documents/actor.ts";
export { PennetraItem } from "../../src/documents/item.ts";
export { problemText } from "../../src/documents/power-checks.ts";
export { registerSettings } from "../../src/settings.ts";
export { applyEffects } from "../../table/client/documents/effect-changes.ts";
