import { createQueue } from "../../queue.ts";
import { withFlame, withoutFlame, type Glow } from "../../rules/light.ts";
import { isLit, lightsOf, radiusOf } from "./flames.ts";

const METRES_IN_A_FOOT = 0.3;

const oneAtATime = createQueue();

function glowOf({ _source: { light } }: TokenDocument.Implementation): Glow {
  const { bright, dim, angle, color, alpha, animation } = light;
  return { bright, dim, angle, color: color ?? null, alpha, flicker: animation.type ?? null };
}

/** Of the brightest flame that it carries, in its scene's units. */
function flameRadius({ actor, parent }: TokenDocument.Implementation): number {
  const feet = Math.max(0, ...(actor ? lightsOf(actor).filter(isLit).map(radiusOf) : []));
  return /^m(et|$)/i.test(parent?.grid.units ?? "") ? feet * METRES_IN_A_FOOT : feet;
}

/** The token's own light is saved in a flag by the same write that replaces it, so doing this twice changes nothing. */
async function settle(token: TokenDocument.Implementation): Promise<void> {
  if (!token.isOwner || !token.parent?.tokens.has(token.id ?? "")) return;
  const record = token.flags.pennetra?.light;
  const current = glowOf(token);
  const own = record ? withoutFlame(current, record) : current;
  const lent = withFlame(own, flameRadius(token));
  if (!record && lent === own) return;
  const { flicker, ...light } = lent;
  await token.update({
    light: { ...light, animation: { type: flicker } },
    flags: { pennetra: { light: lent === own ? null : { own, lent } } },
  } as TokenDocument.UpdateData);
}

/** Makes each token shine with the flame that it carries, or with its own light again. */
export async function settleTokenLights(tokens: readonly TokenDocument.Implementation[]): Promise<void> {
  for (const token of tokens) await oneAtATime(() => settle(token));
}
