import { CARRIED_TYPES } from "../../data/actor/encumbrance.ts";
import {
  isItemOfType,
  itemsOfType,
  type ChallengeCard,
  type Creature,
  type ItemOf,
} from "../../data/guards.ts";
import type { ChallengeData } from "../../data/message/challenge.ts";
import { t } from "../../i18n.ts";
import { materialsUsed, qualitiesOf, verdictsOf, type Verdict } from "../../rules/challenge.ts";
import { actorOf } from "../card/figures.ts";
import { challengerObstacle } from "./terms.ts";

/** A stack remembers this many of the cards that it paid for. Only an unfinished card ever looks. */
const CARDS_REMEMBERED = 10;

export interface Cost {
  name: string;
  used: number;
  stack: ItemOf<"gear"> | undefined;
  /** How many more it takes than the actor has. */
  short: number;
}

export function materialsOf(actor: Creature): ItemOf<"gear">[] {
  return itemsOfType(actor, "gear").filter(({ system }) => system.kind === "material");
}

export function isCarriedType(type: string): boolean {
  return CARRIED_TYPES.some((carried) => carried === type);
}

export function changesInventory({ product, materials }: ChallengeData): boolean {
  return product.name !== "" || materials.length > 0;
}

export function finalVerdicts({ goals, results, order }: ChallengeData): Verdict[] {
  return verdictsOf(goals, results, order);
}

function paidFor(stack: ItemOf<"gear">): string[] {
  return stack.flags.pennetra?.spentOn ?? [];
}

/** A stack that was deleted and bought again is known by its name. */
function stackOf(
  actor: Creature,
  { id, name }: ChallengeData["materials"][number],
): ItemOf<"gear"> | undefined {
  const same: unknown = actor.items.get(id);
  return isItemOfType(same, "gear") ? same : materialsOf(actor).find((stack) => stack.name === name);
}

function isUnpaid(card: ChallengeCard, stack: ItemOf<"gear"> | undefined): boolean {
  return !stack || !paidFor(stack).includes(card.id ?? "");
}

export function costsOf(card: ChallengeCard, verdicts: readonly Verdict[]): Cost[] {
  const actor = actorOf(card.system.source);
  return card.system.materials.map((material) => {
    const used = materialsUsed(material.planned, verdicts);
    const stack = actor ? stackOf(actor, material) : undefined;
    const owed = isUnpaid(card, stack) ? used : 0;
    return {
      name: material.name,
      used,
      stack,
      short: Math.max(0, owed - (stack?.system._source.quantity ?? 0)),
    };
  });
}

/** "Sword (fine)" */
export function productName({ product: { name } }: ChallengeData, verdicts: readonly Verdict[]): string {
  const quality = qualitiesOf(verdicts).join(", ");
  return name && quality ? t("Challenge.productName", { name, quality }) : name;
}

async function productData(data: ChallengeData): Promise<object | null> {
  const name = productName(data, finalVerdicts(data));
  if (!data.product.uuid) return { name, type: "gear" };
  const pattern = await fromUuid(data.product.uuid);
  if (!(pattern instanceof Item) || !isCarriedType(pattern.type)) return null;
  const copy = game.items.fromCompendium(pattern, { clearFolder: true });
  return foundry.utils.mergeObject(copy, { name, "system.quantity": 1 });
}

/**
 * Takes the materials and hands over the item; gives the reason, in words, when it can't yet. Running it again
 * changes nothing: each stack notes the card in the update that lowers it, and the item takes the card's id.
 */
export async function craft(card: ChallengeCard): Promise<string | null> {
  const { system, author } = card;
  const id = card.id ?? "";
  const product = system.product.name ? await productData(system) : undefined;
  const actor = actorOf(system.source);
  if (!actor) return t("Challenge.Obstacle.makerGone");
  if (!author || !actor.testUserPermission(author, "OWNER")) return t("Obstacle.notOwner");
  const obstacle = challengerObstacle(actor, system);
  if (obstacle) return obstacle;
  const isMade = actor.items.has(id);
  if (product === null && !isMade) return t("Challenge.Obstacle.patternGone", { name: system.product.name });
  const costs = costsOf(card, finalVerdicts(system));
  const lacking = costs.find(({ short }) => short > 0);
  if (lacking)
    return t("Challenge.Obstacle.short", { name: lacking.name, used: lacking.used, short: lacking.short });

  const payments = costs.flatMap(({ stack, used }) => {
    if (!stack || !isUnpaid(card, stack)) return [];
    const spentOn = [...paidFor(stack), id].slice(-CARDS_REMEMBERED);
    return {
      _id: stack.id,
      system: { quantity: stack.system._source.quantity - used },
      flags: { pennetra: { spentOn } },
    };
  });
  if (payments.length > 0) await actor.updateEmbeddedDocuments("Item", payments);
  if (product && !actor.items.has(id)) {
    await actor.createEmbeddedDocuments("Item", [{ ...product, _id: id } as Item.CreateData], {
      keepId: true,
    });
  }
  return null;
}
