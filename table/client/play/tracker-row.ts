// One combatant in the tracker, with the classes and actions that systems look for.
import { canvas } from "../board/canvas.ts";
import { CONFIG, game } from "../core/globals.ts";
import { track } from "../core/idle.ts";
import { type Combatant, defeatedStatus } from "./combatant.ts";
import { button, type Child, element, iconButton } from "./dom.ts";
import { shownEffects } from "./shown-effects.ts";

export function trackerRow(combatant: Combatant): HTMLElement {
  const { id, name, img, hidden, isDefeated, combat } = combatant;
  const active = combat.started && combat.combatant === combatant;
  const classes = ["combatant", active && "active", hidden && "hide", isDefeated && "defeated"]
    .filter(Boolean)
    .join(" ");
  const select = button(
    { class: "name", "data-key": `name-${id}` },
    () => canvas.tokens?.get(combatant.tokenId ?? "")?.control(),
    name,
  );
  const effects = shownEffects(combatant.actor).map((effect) =>
    element("img", { class: "token-effect", src: effect.img ?? "", alt: effect.name }),
  );
  const controls = element(
    "div",
    { class: "combatant-controls" },
    ...gmControls(combatant),
    element("div", { class: "token-effects" }, ...effects),
  );
  return element(
    "li",
    { class: classes, "data-combatant-id": id, "aria-current": active || undefined },
    img && element("img", { class: "token-image", src: img, alt: "" }),
    element("div", { class: "token-name" }, select, controls),
    element("div", { class: "token-initiative" }, initiative(combatant)),
  );
}

function control(
  { id }: Combatant,
  action: string,
  label: string,
  icon: string,
  act: () => Promise<unknown>,
  pressed?: boolean,
): Child {
  const attributes = {
    class: "inline-control combatant-control",
    "data-action": action,
    "data-key": action + id,
    "aria-pressed": pressed,
  };
  return iconButton(label, icon, () => track(act()), attributes);
}

function gmControls(combatant: Combatant): Child[] {
  if (!game.user.isGM) return [];
  const { name, hidden, isDefeated } = combatant;
  return [
    control(
      combatant,
      "toggleHidden",
      `Hide ${name}`,
      "eye-slash",
      () => combatant.update({ hidden: !hidden }),
      hidden,
    ),
    control(
      combatant,
      "toggleDefeated",
      `Mark ${name} defeated`,
      "skull",
      () => toggleDefeated(combatant),
      isDefeated,
    ),
    control(combatant, "remove", `Remove ${name}`, "xmark", () => combatant.delete()),
  ];
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(defeatedStatus(), {
    active: defeated,
    overlay: true,
  });
}

function initiative(combatant: Combatant): Child {
  const { id, name, combat, isOwner } = combatant;
  if (combatant.initiative === null) {
    return (
      isOwner &&
      control(combatant, "rollInitiative", `Roll initiative for ${name}`, "dice-d20", () =>
        combat.rollInitiative([id]),
      )
    );
  }
  const value = Number(combatant.initiative.toFixed(CONFIG.Combat.initiative.decimals));
  const attributes = {
    type: "number",
    step: "any",
    class: "initiative-input",
    value,
    "data-key": `initiative-${id}`,
  };
  const input = element("input", {
    ...attributes,
    "aria-label": `Initiative of ${name}`,
    readonly: game.user.isGM ? undefined : "",
  });
  input.addEventListener("change", () =>
    track(combat.setInitiative(id, input.value ? input.valueAsNumber : null)),
  );
  return input;
}
