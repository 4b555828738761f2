import { isCard, isRequest } from "../../data/guards.ts";
import { braceTargets } from "../round/acted.ts";
import { carryOut } from "./carry-out.ts";
import { settleCard } from "./settle.ts";

export async function workOn(message: unknown): Promise<void> {
  if (isRequest(message)) await carryOut(message);
  if (!isCard(message)) return;
  await braceTargets(message);
  await settleCard(message);
}
