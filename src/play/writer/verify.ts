import { weaponOf, wielderOf } from "../../data/actor/combat-numbers.ts";
import {
  isAttackCard,
  isItemOfType,
  type AbilityCard,
  type AttackCard,
  type Card,
  type Creature,
} from "../../data/guards.ts";
import { canShow } from "../../rules/dice.ts";
import { strikeOf } from "../../rules/strike.ts";
import { abilityTarget, MAX_ABILITY_TARGETS, powerOf } from "../ability.ts";
import { diceFit } from "../attack/read-card.ts";
import { snapshotTarget } from "../attack/targets.ts";
import { actorOf } from "../card/figures.ts";

// A card is written by its author, so a player's card is checked before it changes anyone else's actor.
// The doubts returned are keys under PENNETRA.Card.Doubt.

/** Names depend on the author's language, and the rest on conditions that come and go in the time that a choice takes. */
const NOT_COMPARED = new Set(["name", "party", "round", "hindered", "exposed", "drunk", "save"]);

function sameNumbers(live: unknown, stored: unknown): boolean {
  if (typeof live !== "object" || typeof stored !== "object" || !live || !stored) return live === stored;
  const others = new Map(Object.entries(stored));
  const entries = Object.entries(live);
  return (
    entries.length === others.size &&
    entries.every(([key, value]) => NOT_COMPARED.has(key) || sameNumbers(value, others.get(key)))
  );
}

function savesFit({ system }: AbilityCard): boolean {
  const rolled = system.targets.filter(
    ({ party, saveDie }) => system.power.save.dc && saveDie && party.actor,
  );
  return (
    system.targets.length <= MAX_ABILITY_TARGETS &&
    rolled.every(({ saveDie, save }) => canShow({ count: 1, size: saveDie }, save))
  );
}

/** Whether the card's dice are ones that could have been rolled, which makes it safe to draw. */
export function isWellFormed(card: Card): boolean {
  return isAttackCard(card) ? diceFit(card.system) : savesFit(card);
}

/** What makes a card impossible. Nobody can wave this through. */
export function forgeryIn(card: Card): string | null {
  const { author } = card;
  const actor = actorOf(card.system.source);
  if (!author || (actor && !actor.testUserPermission(author, "OWNER"))) return "notOwner";
  return isWellFormed(card) ? null : "impossibleDice";
}

function attackDrift({ system }: AttackCard, actor: Creature): string | null {
  const item: unknown = system.item.id ? actor.items.get(system.item.id) : null;
  if (item !== null && !isItemOfType(item, "weapon")) return "itemGone";
  const strike = strikeOf(wielderOf(actor), weaponOf(item), system.thrown);
  if (!sameNumbers(strike, system.strike) || system.swings.length > (item?.system.count ?? 1))
    return "attackerChanged";
  const changed = system.targets.some((target) => {
    const live = actorOf(target.party);
    return (
      live && !sameNumbers(snapshotTarget({ actor: live, token: null }, strike).defender, target.defender)
    );
  });
  return changed ? "targetChanged" : null;
}

/** With dice that are subtracted or explode, the lowest and highest faces don't give a formula's limits. */
const UNBOUNDED = /-[^+]*d\d|d\d+x/i;

async function withinFormula({ system, rolls }: AbilityCard, actor: Creature): Promise<boolean> {
  const {
    total,
    power: { formula },
  } = system;
  if (!formula) return total === 0;
  if (UNBOUNDED.test(formula)) return total === Math.floor(rolls[0]?.total ?? NaN);
  const extreme = async (options: Roll.Options): Promise<number> =>
    Math.floor(
      (await new Roll(formula, actor.getRollData()).evaluate({ ...options, allowInteractive: false })).total,
    );
  return total >= (await extreme({ minimize: true })) && total <= (await extreme({ maximize: true }));
}

async function abilityDrift(card: AbilityCard, actor: Creature): Promise<string | null> {
  const { system } = card;
  const item: unknown = actor.items.get(system.item.id);
  if (!isItemOfType(item, "ability")) return "itemGone";
  const power = powerOf(item);
  if (!sameNumbers(power, system.power) || !sameNumbers(power.save, system.power.save))
    return "attackerChanged";
  if (!(await withinFormula(card, actor))) return "outsideFormula";
  const changed = system.targets.some((target) => {
    const live = actorOf(target.party);
    return live && !sameNumbers(abilityTarget({ actor: live, token: null }, power), target);
  });
  return changed ? "targetChanged" : null;
}

/** Damage from a link in a journal has no attacker to check, and anyone may hurt their own. */
function hurtsOnlyItsAuthor(card: Card, author: User.Implementation): boolean {
  if (isAttackCard(card) || card.system.source.actor) return false;
  return card.system.targets.every(({ party }) => actorOf(party)?.testUserPermission(author, "OWNER"));
}

/** Where a player's card no longer matches the actors. That can be innocent, so the GM decides. */
export async function driftIn(card: Card): Promise<string | null> {
  const { author } = card;
  if (author && (author.isGM || hurtsOnlyItsAuthor(card, author))) return null;
  const actor = actorOf(card.system.source);
  if (!actor) return "attackerGone";
  return isAttackCard(card) ? attackDrift(card, actor) : abilityDrift(card, actor);
}
