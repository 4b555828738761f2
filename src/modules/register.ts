import { t } from "../i18n.ts";
import { currentRuleset } from "../settings.ts";

// What other modules need from us. docs/running.md says which versions these were written for.

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: { registerMapping(mapping: object): void }) => void;
      "combat-tracker-dock-init": (config: { defaultAttributesConfig(): object }) => void;
    }
  }
}

/** What Carousel Combat Tracker shows of a creature until the GM chooses. The paths start at `system`. */
function carouselAttributes(): object {
  const guard = currentRuleset().activeDefense ? "dodge" : "defense";
  const icons = { "hp.value": "heart", [guard]: "shield", speed: "person-running" };
  return {
    pennetra: Object.entries(icons).map(([attr, icon]) => ({
      attr,
      icon: `fas fa-${icon}`,
      units: t(`Modules.Units.${attr}`),
    })),
  };
}

/** Call this as the system loads: a library module's `init` comes before ours. */
export function registerModules(): void {
  Hooks.once("babele.init", async (babele) => babele.registerMapping((await import("./babele.ts")).MAPPING));
  Hooks.once("combat-tracker-dock-init", (config) => (config.defaultAttributesConfig = carouselAttributes));
  Hooks.once("setup", async () => {
    if (game.modules.get("item-piles")?.active) (await import("./item-piles.ts")).registerItemPiles();
    if (game.modules.get("autoanimations")?.active) (await import("./animations.ts")).registerAnimations();
  });
}
