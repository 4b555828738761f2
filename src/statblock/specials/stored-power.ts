import type { Effect, Power, Uses, When } from "../../rules/powers/power.ts";

export type StoredEffect = Partial<Effect> & Pick<Effect, "kind">;

/** A power as an item stores it, without what is left to the defaults. */
export interface StoredPower extends Partial<Omit<Power, "when" | "save" | "uses" | "effects">> {
  name: string;
  when?: Partial<When>;
  save?: Partial<Power["save"]>;
  uses?: Partial<Uses> | undefined;
  effects: StoredEffect[];
}
