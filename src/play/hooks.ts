import type { Card, Creature, ItemOf } from "../data/guards.ts";
import type { Power } from "../rules/powers/power.ts";
import type { Situation } from "../rules/rulesets/ruleset.ts";

interface PowerUse {
  actor: Creature;
  item: Item.Implementation;
  power: Power;
  targets: Creature[];
}

// These hooks are public API: see docs/api.md.
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "pennetra.preAttack": (attack: {
        actor: Creature;
        weapon: ItemOf<"weapon"> | null;
        targets: Creature[];
        situation: Situation;
      }) => boolean | void;
      "pennetra.attack": (card: Card) => void;
      "pennetra.prePower": (use: PowerUse) => boolean | void;
      "pennetra.power": (use: PowerUse & { card: Card }) => void;
      "pennetra.preDamage": (blow: { actor: Creature; card: Card; amount: number }) => boolean | void;
      "pennetra.damage": (blow: { actor: Creature; card: Card; amount: number; lost: number }) => void;
    }
  }
}
