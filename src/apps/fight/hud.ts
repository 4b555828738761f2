import { SYSTEM_ID } from "../../constants.ts";
import { weaponOf } from "../../data/actor/combat-numbers.ts";
import { isCreature, itemsOfType, type Creature, type ItemOf } from "../../data/guards.ts";
import { usablePowers } from "../../data/item/powers.ts";
import { t } from "../../i18n.ts";
import { actionsOf } from "../../play/actions/index.ts";
import { attackObstacle } from "../../play/attack/obstacle.ts";
import { powerSentence } from "../../play/powers/sentence.ts";
import { powerObstacle } from "../../play/powers/use-power.ts";
import { usesLeft } from "../../play/powers/uses.ts";
import { startAction } from "../attack/start-action.ts";
import { startAttack } from "../attack/start-attack.ts";
import { startPower } from "../attack/start-power.ts";
import { conditionsOf } from "../common/cause-text.ts";
import { button, element, glyph, picture, type Child } from "./elements.ts";
import { keepDrawn } from "./keep-drawn.ts";

/** In screen pixels, from Foundry's controls and from the window's edge. */
const MARGIN = 8;

function attackButtons(actor: Creature, weapon: ItemOf<"weapon"> | null): HTMLElement {
  const { name, properties } = weaponOf(weapon);
  const count = weapon?.system.count ?? 1;
  const attack = (thrown: boolean, content: Child[]): HTMLElement =>
    button({
      key: `hud ${actor.uuid} ${weapon?.id} ${thrown}`,
      content,
      hint: t("Hud.attackHint"),
      obstacle: attackObstacle(actor, weapon, thrown),
      // Not awaited: a second press brings the waiting dialog forward.
      run: ({ shiftKey }) => void startAttack(actor, weapon, { thrown, skipDialog: shiftKey }),
    });
  const icon = weapon?.img ? picture(weapon.img) : glyph("fa-solid fa-hand-fist");
  const throwing = properties.includes("throwable") && attack(true, [t("Hud.throw")]);
  if (throwing) throwing.ariaLabel = t("Hud.throwNamed", { name });
  return element(
    "div",
    "row",
    attack(false, [icon, element("span", "", name), count > 1 && element("small", "", `× ${count}`)]),
    throwing,
  );
}

/** A monster's routines have "or" between them. */
function attacksOf(actor: Creature): Child[] {
  const weapons = itemsOfType(actor, "weapon");
  if (actor.type === "character") {
    const inHand = weapons.filter(({ system }) => system.equipped);
    return (inHand.length > 0 ? inHand : [null]).map((weapon) => attackButtons(actor, weapon));
  }
  return weapons
    .filter(({ system }) => !system.reward)
    .sort((a, b) => a.system.routine - b.system.routine)
    .flatMap((weapon, place, all) => [
      place > 0 &&
        all[place - 1]?.system.routine !== weapon.system.routine &&
        element("span", "pen-note or", t("Sheet.Or")),
      attackButtons(actor, weapon),
    ]);
}

/** A feature's powers are among the actions, and a monster's loot does nothing for it. */
function powersOf(actor: Creature): Child[] {
  const isLoot = ({ system }: Item.Implementation): boolean =>
    actor.type === "monster" && "reward" in system && system.reward;
  const items = actor.items.filter((item) => item.type !== "feature" && !isLoot(item));
  return items.flatMap((item) =>
    usablePowers(item).map((owned) => {
      const isReadable = !owned.power.secret || game.user.isGM;
      const left = isReadable ? usesLeft(actor, owned.power) : null;
      return button({
        key: `hud ${item.uuid} ${owned.index}`,
        content: [
          picture(item.img ?? ""),
          element("span", "", owned.power.name),
          left !== null && element("small", "", t("Hud.left", { left })),
        ],
        hint: isReadable ? powerSentence(owned.power) : "",
        obstacle: powerObstacle(actor, item, owned),
        run: () => startPower(item, { index: owned.index }),
      });
    }),
  );
}

function otherActions(actor: Creature): Child[] {
  return actionsOf(actor).map((action) => {
    const { id, label, hint, obstacle, pressed } = action;
    const run = (): Promise<void> => startAction(action);
    const made = button({ key: `hud ${actor.uuid} ${id}`, content: [label], hint, obstacle, run });
    if (pressed !== undefined) made.ariaPressed = String(pressed);
    return made;
  });
}

function conditionLines(actor: Creature): Child[] {
  return conditionsOf(actor).map(({ img, text, hint }) => {
    const line = element("p", "", picture(img), text);
    line.dataset.tooltipText = hint;
    return line;
  });
}

function section(name: string, children: Child[]): Child {
  if (children.length === 0) return null;
  const label = t(`Hud.${name}`);
  return Object.assign(element("div", name, element("span", "pen-label", label), ...children), {
    role: "group",
    ariaLabel: label,
  });
}

/** Clear of Foundry's controls, wherever those are: below them, or else wherever the window has room. */
function position(panel: HTMLElement, root: HTMLElement): void {
  const own = root.getBoundingClientRect();
  // The HUD grows and shrinks with the map. The panel stays the size that can be read.
  const scale = own.width / root.offsetWidth || 1;
  const controls = [...root.querySelectorAll("input, button")]
    .filter((control) => !panel.contains(control))
    .map((control) => control.getBoundingClientRect())
    .filter(({ height }) => height > 0);
  const edges = (side: "top" | "right" | "bottom" | "left"): number[] =>
    [own, ...controls].map((box) => box[side]);
  const { offsetWidth: width, offsetHeight: height } = panel;
  const centered = Math.max(MARGIN, own.left + (own.width - width) / 2);
  const level = Math.max(MARGIN, Math.min(own.top, innerHeight - height - MARGIN));
  const before = { left: Math.min(...edges("left")) - MARGIN - width, top: level };
  const { left, top } =
    [
      { left: centered, top: Math.max(...edges("bottom")) + MARGIN },
      { left: centered, top: Math.min(...edges("top")) - MARGIN - height },
      { left: Math.max(...edges("right")) + MARGIN, top: level },
    ].find((spot) => spot.top >= 0 && spot.top + height <= innerHeight && spot.left + width <= innerWidth) ??
    before;
  root.style.setProperty(
    "--pen-hud-place",
    `scale(${1 / scale}) translate(${left - own.left}px, ${top - own.top}px)`,
  );
}

export function addToHud(hud: { object: { actor: unknown } | null | undefined }, root: HTMLElement): void {
  keepDrawn(root, (put) => {
    const actor = hud.object?.actor;
    if (!isCreature(actor) || !actor.isOwner) return;
    const panel = element(
      "section",
      `${SYSTEM_ID} pen-hud`,
      section("conditions", conditionLines(actor)),
      section("attacks", attacksOf(actor)),
      section("powers", powersOf(actor)),
      section("actions", otherActions(actor)),
    );
    put("panel", panel, (fresh) => root.append(fresh));
    // Foundry moves the HUD to its token after it has rendered.
    requestAnimationFrame(() => {
      const shown = root.querySelector<HTMLElement>(".pen-hud");
      if (shown) position(shown, root);
    });
  });
}
