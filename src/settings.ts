import { SYSTEM_ID } from "./constants.ts";
import { RULESETS } from "./rules/attack.ts";
import { DEFAULT_HP_PER_LEVEL } from "./rules/creature.ts";
import { RULESET_IDS, type Ruleset, type RulesetId } from "./rules/rulesets/ruleset.ts";

/** Each on/off world setting, with its default. */
const SWITCHES = {
  autoApply: true,
  monstersAssign: false,
  shieldBonus: true,
  maneuverD5: true,
  guardDie: false,
  consequences: true,
  individualInitiative: false,
  numberTokens: true,
};
type Switch = keyof typeof SWITCHES;

declare module "fvtt-types/configuration" {
  interface SettingConfig extends Record<`pennetra.${Switch}`, boolean> {
    "pennetra.ruleset": string;
    "pennetra.hpPerLevel": number;
  }
}

/** Settings feed derived numbers, so every actor works its own out again. */
function refreshActors(): void {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  for (const actor of [...game.actors, ...unlinked.map((token) => token.actor)]) actor?.reset();
  for (const app of foundry.applications.instances.values()) {
    if (app.options.classes.includes(SYSTEM_ID)) void app.render();
  }
}

function worldSetting(key: string): {
  name: string;
  hint: string;
  scope: "world";
  config: true;
  onChange(): void;
} {
  const label = `PENNETRA.Settings.${key}`;
  return {
    name: `${label}.name`,
    hint: `${label}.hint`,
    scope: "world",
    config: true,
    onChange: refreshActors,
  };
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "ruleset", {
    ...worldSetting("ruleset"),
    type: String,
    choices: Object.fromEntries(RULESET_IDS.map((id) => [id, `PENNETRA.Ruleset.${id}`])),
    default: "double",
  });
  for (const key of Object.keys(SWITCHES).filter((name): name is Switch => name in SWITCHES)) {
    game.settings.register(SYSTEM_ID, key, { ...worldSetting(key), type: Boolean, default: SWITCHES[key] });
  }
  game.settings.register(SYSTEM_ID, "hpPerLevel", {
    ...worldSetting("hpPerLevel"),
    type: Number,
    range: { min: 1, max: 12, step: 1 },
    default: DEFAULT_HP_PER_LEVEL,
  });
  game.settings.register(SYSTEM_ID, "secondLevelXp", {
    ...worldSetting("secondLevelXp"),
    type: Number,
    range: { min: 100, max: 5000, step: 100 },
    default: 2000,
  });
  for (const key of ["treasury", "shop"] as const)
    game.settings.register(SYSTEM_ID, key, { scope: "world", config: false, type: Object, default: {} });
}

export function isOn(key: Switch): boolean {
  return game.settings.get(SYSTEM_ID, key);
}

export function hpPerLevel(): number {
  return game.settings.get(SYSTEM_ID, "hpPerLevel");
}

export function currentRulesetId(): RulesetId {
  const stored = game.settings.get(SYSTEM_ID, "ruleset");
  return RULESET_IDS.find((id) => id === stored) ?? "double";
}

export function currentRuleset(): Ruleset {
  return RULESETS[currentRulesetId()];
}
