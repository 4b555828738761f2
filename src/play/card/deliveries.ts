import { isAttackCard, type Card } from "../../data/guards.ts";
import type { AbilityData } from "../../data/message/ability.ts";
import type { AttackData } from "../../data/message/attack.ts";
import type { Party, Receipt } from "../../data/message/card-schema.ts";
import { damageOf } from "../../rules/attack.ts";
import type { Condition } from "../../rules/conditions.ts";
import { sum } from "../../rules/dice.ts";
import { MANEUVERS, resists } from "../../rules/resisting.ts";
import { weaknessMultiplier, type Multiplier, type Weakness } from "../../rules/weakness.ts";
import { blowsOf, maneuverWorked } from "../attack/read-card.ts";

/** What one blow of a card is to do to its target, worked out from the dice. */
export interface Delivery {
  party: Party;
  /** It hit, or got past the save in whole or in part. */
  connects: boolean;
  /** Before weaknesses and the GM's scale. */
  damage: number;
  heals: boolean;
  harms: readonly string[];
  weaknesses: readonly Weakness[];
  condition: Condition | null;
  dc: number;
  /** The round in which a Fighter may step in. Blank outside a combat. */
  round: string;
}

export type Adjustments = Pick<Receipt, "scale" | "circumstances">;

function attackDeliveries(data: AttackData): Delivery[] {
  return blowsOf(data).map((entry) => ({
    party: entry.target.party,
    connects: entry.blow.hits > 0,
    damage: damageOf(entry.blow, sum(entry.aim.extras)),
    heals: false,
    harms: data.strike.harms,
    weaknesses: entry.target.defender.weaknesses,
    condition: maneuverWorked(entry) ? (MANEUVERS.get(entry.swing.maneuver) ?? null) : null,
    dc: entry.blow.dc,
    round: entry.target.round,
  }));
}

const SHARE_ON_SAVE = { none: 0, half: 0.5, full: 1 };

export function madeSave({ power }: AbilityData, target: AbilityData["targets"][number]): boolean {
  return power.save.dc > 0 && resists(target.save, power.save.dc);
}

function abilityDeliveries(data: AbilityData): Delivery[] {
  const { heals, damageType, save, condition } = data.power;
  return data.targets.map((target) => {
    const immune = target.saveDie === 0;
    const saved = immune || madeSave(data, target);
    const share = immune ? 0 : saved ? SHARE_ON_SAVE[save.damage] : 1;
    const damage = Math.floor(Math.max(0, data.total) * share);
    const inflicted = (!saved && condition) || null;
    return {
      party: target.party,
      connects: damage > 0 || inflicted !== null,
      damage,
      heals,
      harms: [damageType || "magic"],
      weaknesses: heals ? [] : target.weaknesses,
      condition: inflicted,
      dc: save.dc,
      round: "",
    };
  });
}

export function deliveriesOf(card: Card): Delivery[] {
  return isAttackCard(card) ? attackDeliveries(card.system) : abilityDeliveries(card.system);
}

export function multiplierOf({ weaknesses, harms }: Delivery, { circumstances }: Adjustments): Multiplier {
  return weaknessMultiplier(weaknesses, harms, circumstances);
}

/** The HP that the blow takes away; negative when it heals. */
export function amountOf(delivery: Delivery, adjustments: Adjustments): number {
  const amount = Math.floor(
    Math.floor(delivery.damage * multiplierOf(delivery, adjustments).value) * adjustments.scale,
  );
  return delivery.heals ? 0 - amount : amount;
}

export function freshReceipt({ party, connects }: Delivery): Receipt {
  return {
    state: connects && party.actor ? "waiting" : "idle",
    recipient: party,
    defendedBy: "",
    scale: 1,
    circumstances: [],
    damage: null,
    effect: null,
    effectOn: "",
    request: "",
  };
}

/** The id of a blow's first landing in its target's ledger, whoever lands it. */
export function blowId(card: Card, index: number): string {
  return `${card.id}.${index}`;
}
