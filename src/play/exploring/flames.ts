import { itemsOfType, type Creature } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { warnOf } from "../../notifications.ts";
import { once } from "../../once.ts";
import { USUAL_LIGHTS } from "../../rules/light.ts";
import { figureOf } from "../card/figures.ts";
import { postNotice, type Notice } from "../notice.ts";
import { cannotReact } from "../obstacles.ts";
import { presencesAround } from "../powers/presence.ts";
import { countOf, useOne, type Gear } from "./supplies.ts";

// A lit torch still counts in its stack, and leaves it when it burns out. A lantern takes its flask when it is lit.

export function isLight({ system }: Gear): boolean {
  return system.kind === "torch" || system.kind === "lantern";
}

export function lightsOf(actor: Actor.Implementation): Gear[] {
  return itemsOfType(actor, "gear").filter((gear) => isLight(gear) && gear.system.quantity > 0);
}

export function usualLightFor({ system }: Gear): { radius: number; minutes: number } {
  return USUAL_LIGHTS[system.kind === "lantern" ? "lantern" : "torch"];
}

export function radiusOf(light: Gear): number {
  return light.system.light.radius ?? usualLightFor(light).radius;
}

function fullSeconds(light: Gear): number {
  return 60 * (light.system.light.minutes ?? usualLightFor(light).minutes);
}

export function isLit({ system }: Gear): boolean {
  return system.flame.until !== null && system.flame.until > game.time.worldTime;
}

/** The burning time left in the current torch or flask. Turning the clock back never makes it more than a full one. */
export function secondsLeft(light: Gear): number {
  const { until, left } = light.system.flame;
  if (until === null) return left;
  return Math.max(0, Math.min(fullSeconds(light), Math.round(until - game.time.worldTime)));
}

export function timeLeft(light: Gear): string {
  const minutes = Math.ceil(secondsLeft(light) / 60);
  if (minutes <= 60) return t("Light.minutes", { minutes });
  return t(minutes % 60 ? "Light.hoursMinutes" : "Light.hours", {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
}

function needsOil(light: Gear): boolean {
  return light.system.kind === "lantern" && secondsLeft(light) === 0;
}

/** Why it can't be lit or put out just now. The GM may do either for a helpless bearer. */
export function lightObstacle(actor: Creature, light: Gear): string | null {
  if (!actor.isOwner) return t("Obstacle.notOwner");
  if (isLit(light)) return null;
  if (light.system.quantity === 0) return t("Light.noneLeft");
  const [darkness] = presencesAround(figureOf(actor), "darkness");
  if (darkness) return darkness.effect.text || t("Presence.darkness");
  if (needsOil(light) && countOf(actor, "oil") === 0) return t("Light.noOil");
  return game.user.isGM ? null : cannotReact(actor);
}

export async function putOut(light: Gear): Promise<void> {
  await light.update({ system: { flame: { until: null, left: secondsLeft(light) } } });
}

async function kindle(actor: Actor.Implementation, light: Gear): Promise<void> {
  const takesOil = needsOil(light);
  const until = game.time.worldTime + (secondsLeft(light) || fullSeconds(light));
  await light.update({ system: { flame: { until, left: 0 } } });
  if (takesOil) await useOne(actor, "oil");
}

function tell(
  actor: Actor.Implementation,
  light: Gear,
  news: Pick<Notice, "verdict" | "text" | "mode">,
): Promise<void> {
  return postNotice({ actor, title: light.name, icon: "fa-solid fa-fire-flame-curved", ...news });
}

/** Finishes off a flame whose time has passed, in one write, so that a second look finds nothing to do. */
async function burnOut(actor: Actor.Implementation, light: Gear): Promise<void> {
  const { flame, kind, quantity } = light.system;
  if (flame.until === null || isLit(light)) return;
  const burnt = kind === "torch" && quantity > 0 ? { quantity: quantity - 1 } : {};
  await light.update({ system: { ...burnt, flame: { until: null, left: 0 } } });
  if (quantity === 0 || !isLight(light)) return;
  const stock =
    kind === "torch"
      ? t("Light.torchesLeft", { count: quantity - 1 })
      : t("Light.oilLeft", { count: countOf(actor, "oil") });
  await tell(actor, light, { verdict: t("Light.burnsOut"), text: stock, mode: "public" });
}

export async function burnOutSpent(actors: readonly Actor.Implementation[]): Promise<void> {
  for (const actor of actors) for (const gear of itemsOfType(actor, "gear")) await burnOut(actor, gear);
}

/**
 * Flames near some presences burn twice as fast, so this takes the seconds that passed off them a second time. They are
 * negative when the clock is turned back.
 */
export async function hurryFlames(bearers: readonly Creature[], seconds: number): Promise<void> {
  for (const actor of bearers.filter((bearer) => presencesAround(figureOf(bearer), "lights").length > 0)) {
    for (const light of lightsOf(actor).filter(isLit)) {
      const until = (light.system.flame.until ?? 0) - seconds;
      await light.update({
        system: { flame: { until: Math.min(until, game.time.worldTime + fullSeconds(light)) } },
      });
      await burnOut(actor, light);
    }
  }
}

/** Lights it or puts it out, or else tells the user why not. */
export async function toggleLight(actor: Creature, light: Gear): Promise<void> {
  await once(`light ${light.uuid}`, async () => {
    // With no GM online, nobody has cleared a spent one away yet.
    if (actor.isOwner) await burnOut(actor, light);
    const obstacle = lightObstacle(actor, light);
    if (obstacle) return warnOf(obstacle);
    await (isLit(light) ? putOut(light) : kindle(actor, light));
    const left = t("Light.left", { time: timeLeft(light) });
    await tell(actor, light, { verdict: t(isLit(light) ? "Light.lit" : "Light.out"), text: left });
  });
}
