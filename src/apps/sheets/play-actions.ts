import { isActorOfType, isCreature, isItemOfType } from "../../data/guards.ts";
import { clearCondition, editCauses, setCondition } from "../../documents/conditions.ts";
import { isCondition } from "../../rules/condition-table.ts";
import { DRAINABLE } from "../../rules/powers/power.ts";
import { startChallenge } from "../challenge/open.ts";
import { isSecondClick } from "../common/input.ts";
import { itemAt, powerAt, type Sheet } from "../common/sheet-document.ts";
import { openOdds } from "../odds/open.ts";

/** The switches above the attacks. They belong to one open sheet, and last for one attack. */
export type NextAttack = Set<string>;

interface PlaySheet extends Sheet {
  nextAttack: NextAttack;
  render(): Promise<unknown>;
}

async function strike(
  sheet: PlaySheet,
  event: MouseEvent,
  target: HTMLElement,
  thrown: boolean,
): Promise<void> {
  const { document: actor, nextAttack } = sheet;
  if (!isCreature(actor) || isSecondClick(event)) return;
  const item = itemAt(actor, target);
  const options = {
    thrown,
    opportunity: nextAttack.has("opportunity"),
    skipDialog: event.shiftKey,
    situation: { bonus: nextAttack.has("bonus"), penalty: nextAttack.has("penalty") },
  };
  const switches = [...nextAttack];
  nextAttack.clear();
  if (switches.length) void sheet.render();
  const { startAttack } = await import("../attack/start-attack.ts");
  const card = await startAttack(actor, isItemOfType(item, "weapon") ? item : null, options);
  if (card || !switches.length) return;
  // Put the switches back if the attack was refused or cancelled.
  for (const option of switches) nextAttack.add(option);
  await sheet.render();
}

export const playActions = {
  attack(this: PlaySheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    return strike(this, event, target, false);
  },

  throw(this: PlaySheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    return strike(this, event, target, true);
  },

  async switchNextAttack(
    this: PlaySheet,
    _event: Event,
    { dataset: { option = "" } }: HTMLElement,
  ): Promise<void> {
    if (!this.nextAttack.delete(option)) this.nextAttack.add(option);
    await this.render();
  },

  async usePower(this: Sheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const [item, index] = [itemAt(this.document, target), powerAt(target)];
    if (!item || isSecondClick(event)) return;
    if (index !== undefined)
      await (
        await import("../attack/start-power.ts")
      ).startPower(item, { index, skipDialog: event.shiftKey });
    else if (isItemOfType(item, "challenge")) void startChallenge(item);
  },

  async advance(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const actor = this.document;
    if (!isActorOfType(actor, "character")) return;
    const { chooseClass, chooseSpells } = await import("../classes/advance.ts");
    await (dataset.choice === "class" ? chooseClass : chooseSpells)(actor);
  },

  async openOdds(this: Sheet): Promise<void> {
    if (isCreature(this.document)) await openOdds(this.document);
  },

  async act(this: Sheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const actor = this.document;
    if (!isCreature(actor) || isSecondClick(event)) return;
    const { actionsOf } = await import("../../play/actions/index.ts");
    const action = actionsOf(actor).find(({ id }) => id === dataset.id);
    if (action) await (await import("../attack/start-action.ts")).startAction(action);
  },

  async toggleCondition(this: Sheet, _event: Event, { dataset: { id = "" } }: HTMLElement): Promise<void> {
    const actor = this.document;
    if (!isCreature(actor) || !isCondition(id)) return;
    await (actor.statuses.has(id) ? clearCondition(actor, id) : setCondition(actor, id));
  },

  /** `data-id` is one cause, or a condition with all of its causes. */
  async endCause(this: Sheet, event: MouseEvent, { dataset: { id } }: HTMLElement): Promise<void> {
    // The second click of a double click would take the row that moved up.
    if (!isCreature(this.document) || isSecondClick(event)) return;
    await editCauses(this.document, (causes) =>
      causes.filter((cause) => cause.id !== id && cause.condition !== id),
    );
  },

  async drain(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const [actor, what] = [this.document, DRAINABLE.find((each) => each === dataset.id)];
    if (isCreature(actor) && what)
      await (await import("../../play/powers/drain.ts")).drainByHand(actor, what);
  },

  async explore(this: Sheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const actor = this.document;
    if (isCreature(actor) && !isSecondClick(event))
      await (await import("../exploring/commands.ts")).explore(actor, dataset);
  },

  async turnShield(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const actor = this.document;
    if (!isCreature(actor)) return;
    const { turnShield } = await import("../../play/actions/tower-shield.ts");
    await turnShield(actor, Number(dataset.degrees)).run();
  },
};
