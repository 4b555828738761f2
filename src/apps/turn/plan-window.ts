import { templatePath } from "../../constants.ts";
import type { Card } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";
import { noWishes, planFor, playing, type Wishes } from "../../play/turn/plan.ts";
import { playTurn } from "../../play/turn/play.ts";
import { rosterFor, type Call } from "../../play/turn/roster.ts";
import { currentRulesetId } from "../../settings.ts";
import { closestTo, isFormControl, type FormControl } from "../common/input.ts";
import { LiveWindow } from "../common/live-window.ts";
import { isTag } from "../common/nodes.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { markTokens } from "./marks.ts";
import { planView } from "./plan-view.ts";

const SHOWN_DOCUMENTS = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Token",
  "Combat",
  "Combatant",
  "ChatMessage",
  "Setting",
] as const;
const WIDTH = 520;
/** The sidebar's tabs stay in view. */
const RIGHT_MARGIN = 56;
const REFRESH_DELAY_MS = 50;

/**
 * The window's state from one opening to its closing. `over` gives the turn's card, or null if it is closed
 * unplayed.
 */
interface Sitting {
  call: Call;
  wishes: Wishes;
  /** The round that it was opened in. */
  moment: string;
  over: Promise<Card | null>;
  end(card: Promise<Card | null> | null): void;
}

function momentNow(): string {
  return [game.combat?.id, game.combat?.round].join();
}

function grant(wishes: Wishes, control: FormControl): void {
  const [name, key = ""] = control.name.split(" ");
  const checked = isTag(control, "input") && control.checked;
  if (name === "tactic") wishes.gangsUp = control.value === "gang";
  if (name === "anywhere") wishes.anywhere = checked;
  if (name === "passes") wishes.passes = checked;
  if (name === "included") wishes.included.set(key, checked);
  if (name === "item") wishes.items.set(key, control.value);
  if (name === "target") wishes.targets.set(key, control.value);
  if (name === "everyoneAt") Object.assign(wishes, { everyoneAt: control.value, targets: new Map() });
}

const actions = {
  play(this: PlanWindow): void {
    this.play();
  },

  async widen(this: PlanWindow): Promise<void> {
    if (this.sitting) this.sitting.call = { tokens: [], side: rosterFor(this.sitting.call)?.side };
    await this.show();
  },
};

class PlanWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-turn",
    position: { width: WIDTH, top: 50 },
    window: { title: "PENNETRA.Turn.title", icon: "fa-solid fa-dragon" },
    actions,
  };

  static override PARTS = { body: { template: templatePath("turn/plan") } };

  sitting: Sitting | null = null;
  /** How the side fought last time, which lasts for as long as its combat. */
  #habit: Pick<Wishes, "gangsUp" | "anywhere"> & { combat: unknown } = {
    gangsUp: false,
    anywhere: false,
    combat: null,
  };

  begin(call: Call, gangsUp?: boolean): Sitting {
    const { combat, ...habit } = this.#habit;
    const wishes = this.sitting?.wishes ?? { ...noWishes(), ...(combat === game.combat && habit) };
    wishes.gangsUp = gangsUp ?? wishes.gangsUp;
    if (this.sitting) return Object.assign(this.sitting, { call });
    let end: Sitting["end"] = () => {};
    const over = new Promise<Card | null>((resolve) => (end = resolve));
    return (this.sitting = { call, wishes, moment: momentNow(), over, end });
  }

  /** It opens over the sidebar, to leave the map in view, with Enter on its button. */
  async show(): Promise<void> {
    const position = { left: Math.max(0, window.innerWidth - WIDTH - RIGHT_MARGIN) };
    await this.render({ force: true, ...(!this.rendered && { position }) });
    this.element.querySelector<HTMLElement>("[data-action=play]")?.focus({ preventScroll: true });
  }

  /** Closes the window when the round changes, so that a late click can't play the next round by accident. */
  refresh(): void {
    if (!this.sitting || !this.rendered) return;
    const isStale = this.sitting.moment !== momentNow() || !rosterFor(this.sitting.call);
    void (isStale ? this.close() : this.render());
  }

  play(): void {
    const { sitting } = this;
    const roster = sitting?.moment === momentNow() && rosterFor(sitting.call);
    if (!sitting || !roster) return;
    const plan = planFor(roster, sitting.wishes, currentRulesetId());
    if (playing(plan).length === 0 && !plan.passes) return;
    this.#habit = { gangsUp: plan.terms.gangsUp, anywhere: plan.terms.anywhere, combat: game.combat };
    this.sitting = null;
    sitting.end(playTurn(plan));
    void this.close({ animate: false });
  }

  protected override async _prepareContext(): Promise<object> {
    const { sitting } = this;
    const roster = sitting && rosterFor(sitting.call);
    if (!sitting || !roster) return {};
    const isSelection = sitting.call.tokens.some((token) =>
      roster.called.some((member) => member.token === token),
    );
    return planView(planFor(roster, sitting.wishes, currentRulesetId()), roster, sitting.wishes, isSelection);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("change", ({ target }) => {
      if (this.sitting && isFormControl(target)) grant(this.sitting.wishes, target);
      void this.render();
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.repeat || isTag(event.target, "button")) return;
      event.preventDefault();
      this.play();
    });
    for (const type of ["pointerover", "focusin"])
      element.addEventListener(type, (event) =>
        markTokens(closestTo(event, "[data-tokens]")?.dataset.tokens?.split(" ") ?? []),
      );
    element.addEventListener("pointerleave", () => markTokens([]));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    markTokens([]);
    this.sitting?.end(null);
    this.sitting = null;
  }
}

const planner = new PlanWindow();

const refreshSoon = foundry.utils.debounce(() => planner.refresh(), REFRESH_DELAY_MS);
for (const name of SHOWN_DOCUMENTS) {
  for (const change of ["create", "update", "delete"] as const)
    Hooks.on(`${change}${name}`, () => planner.sitting && refreshSoon());
}

/** Gives the card once the plan is played, or null if it is closed. */
export async function showPlan(call: Call, gangsUp?: boolean): Promise<Card | null> {
  if (!rosterFor(call)) {
    warn("Turn.noFight");
    return null;
  }
  await loadWindowStyles("turn-plan");
  const { over } = planner.begin(call, gangsUp);
  await planner.show();
  return over;
}
