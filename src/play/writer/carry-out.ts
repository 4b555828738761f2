import type { RequestMessage } from "../../data/guards.ts";
import { CARD_ACTIONS } from "../../data/message/request.ts";
import { changeCard } from "./card-requests.ts";
import { HANDLERS, isRequestKind } from "./handlers.ts";
import { stopIfSuperseded } from "./leader.ts";

/** Does what the request asks, or gives its refusal: a key under PENNETRA.Refusal. */
async function attempt(request: RequestMessage): Promise<string | null> {
  const { id, author, system } = request;
  const cardAction = CARD_ACTIONS.find((action) => action === system.action);
  if (cardAction) return changeCard(request, cardAction);
  if (!id || !author || !isRequestKind(system.action)) return "unreadable";
  const handle = await HANDLERS[system.action]();
  stopIfSuperseded();
  return handle({ id, author, details: system.details });
}

/** The request is deleted last, so one that was cut short is simply carried out again. */
export async function carryOut(request: RequestMessage): Promise<void> {
  const refusal = request.system.refusal ? null : await attempt(request);
  stopIfSuperseded();
  if (!game.messages.has(request.id ?? "")) return;
  if (refusal) await request.update({ system: { refusal } });
  await request.delete();
}
