import { inFocusedWindow } from "../../compat.ts";
import { SYSTEM_ID, templatePath } from "../../constants.ts";
import type { Creature, ItemOf } from "../../data/guards.ts";
import { alphabetically, t } from "../../i18n.ts";
import { materialsOf } from "../../play/challenge/crafting.ts";
import type { ChallengePlan } from "../../play/challenge/roll.ts";
import type { ChallengeTerms } from "../../play/challenge/terms.ts";
import { makesThings, takesTime } from "../../rules/challenge.ts";
import { LADDER } from "../../rules/dice.ts";
import { DIE_PARTIAL, dieFace } from "../common/die-face.ts";
import { dieName } from "../common/explain.ts";
import { ignoreHeldEnter } from "../common/keyboard.ts";
import { patterns, readPlan } from "./plan.ts";
import { rangesOf, roleOf } from "./words.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Question {
  item: ItemOf<"challenge">;
  actor: Creature | null;
  terms: ChallengeTerms;
  answer(plan: ChallengePlan | null): void;
}

function workshopOf(actor: Creature): object {
  const stocked = materialsOf(actor).filter(({ system }) => system.quantity > 0);
  return {
    patterns: [...new Set(patterns().map(({ name }) => name))].sort(alphabetically),
    materials: stocked.map(({ id, name, img, system }) => ({
      id,
      name,
      img,
      stock: t("Challenge.stock", { count: system.quantity }),
    })),
  };
}

class PlanDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: [SYSTEM_ID, "pen-plan"],
    position: { width: 520 },
    window: { icon: "fa-solid fa-dice", title: "PENNETRA.Challenge.planTitle" },
    form: { handler: PlanDialog.#roll },
  };

  static override PARTS = { plan: { template: templatePath("challenge/plan"), templates: [DIE_PARTIAL] } };

  readonly #question: Question;

  constructor(question: Question) {
    super();
    this.#question = question;
  }

  protected override async _prepareContext(): Promise<object> {
    const { item, actor, terms } = this.#question;
    return {
      rootId: this.id,
      img: item.img,
      heading: actor ? t("Challenge.heading", { name: actor.name, challenge: item.name }) : item.name,
      dice: terms.dice.map(({ name, size }) => ({
        name,
        sizes: LADDER.map((rung) => ({
          rung,
          label: dieName(rung),
          face: dieFace(rung, rung),
          chosen: rung === size,
        })),
      })),
      goals: terms.goals.map((goal, index) => ({
        name: goal.name,
        role: roleOf(index),
        bands: rangesOf(goal),
      })),
      workshop: actor && makesThings(terms) ? workshopOf(actor) : null,
      takesTime: takesTime(terms),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", ignoreHeldEnter);
    // Foundry leaves Escape alone while an input has the focus.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#question.answer(null);
  }

  async show(): Promise<void> {
    await this.render({ force: true, ...(!this.rendered && inFocusedWindow()) });
    this.element.querySelector<HTMLElement>("input:checked")?.focus();
  }

  static async #roll(this: PlanDialog, _event: Event, form: HTMLFormElement): Promise<void> {
    const { actor, terms, answer } = this.#question;
    const plan = readPlan(new FormData(form), actor, terms);
    // Written in place, because drawing the form again would lose what was typed.
    if (typeof plan === "string") return form.querySelector(".pen-obstacle")?.replaceChildren(plan);
    answer(plan);
    await this.close({ animate: false });
  }
}

const open = new Map<string | null, PlanDialog>();

/** Has the user size the dice, and say what is made from what. Null when they close the window, or have it open. */
export async function askForPlan(
  item: ItemOf<"challenge">,
  actor: Creature | null,
  terms: ChallengeTerms,
): Promise<ChallengePlan | null> {
  const already = open.get(item.uuid);
  if (already) {
    if (already.rendered) already.bringToFront();
    return null;
  }
  return new Promise<ChallengePlan | null>((answer, reject) => {
    const dialog = new PlanDialog({ item, actor, terms, answer });
    open.set(item.uuid, dialog);
    dialog.show().catch(reject);
  }).finally(() => open.delete(item.uuid));
}
