import { abilityScore } from "../data/actor/loadout.ts";
import { isCreature, type Creature } from "../data/guards.ts";
import { usablePowers } from "../data/item/powers.ts";
import { clearCondition, setCondition as addCause } from "../documents/conditions.ts";
import { conditionHint, conditionIcon, conditionName } from "../documents/statuses.ts";
import { t } from "../i18n.ts";
import { warn } from "../notifications.ts";
import { once } from "../once.ts";
import { actionsOf } from "../play/actions/index.ts";
import * as checks from "../play/checks.ts";
import { DRAINED } from "../rules/causes.ts";
import { conditionKeys } from "../rules/condition-table.ts";
import { ABILITIES } from "../rules/creature.ts";
import { startAction } from "./attack/start-action.ts";
import { askForCheck } from "./exploring/check-prompt.ts";
import { askForSave } from "./exploring/save-prompt.ts";
import { isUsable } from "./hotbar/usable.ts";

// The part of `game.pennetra` that action bars and macros use. Every export is public: see docs/api.md.

/** One button's worth. */
interface Listed {
  id: string;
  name: string;
}

function creatureFrom(given: unknown): Creature {
  const isToken = given instanceof foundry.canvas.placeables.Token || given instanceof TokenDocument;
  const actor: unknown = isToken ? given.actor : given;
  if (!isCreature(actor)) throw new TypeError(t("Modules.Api.badCreature"));
  return actor;
}

function oneOf(known: readonly string[], given: unknown): string {
  const id = known.find((each) => each === given);
  if (!id) throw new TypeError(t("Modules.Api.badId", { given: String(given), known: known.join(", ") }));
  return id;
}

/** Lists tell what a sheet would, so they are empty for a user who couldn't read it. */
function listOf<Entry>(given: unknown, list: (actor: Creature) => Entry[]): Entry[] {
  const actor = creatureFrom(given);
  return actor.testUserPermission(game.user, "OBSERVER") ? list(actor) : [];
}

/** Warns when the answer is no. */
function mayPlay({ isOwner, name }: Creature): boolean {
  if (!isOwner) warn("Attack.Obstacle.notOwner", { name });
  return isOwner;
}

/** Drain needs an amount, so it has no switch. */
function switchableConditions(): string[] {
  return conditionKeys().filter((id) => id !== DRAINED);
}

export function listItems(creature: unknown): Listed[] {
  return listOf(creature, ({ items }) =>
    items
      .filter(isUsable)
      .sort((a, b) => a.sort - b.sort)
      .map((item) => ({
        id: item.uuid ?? "",
        name: item.name,
        img: item.img,
        type: item.type,
        powers: usablePowers(item).map(({ index, power }) => ({ index, name: power.name })),
      })),
  );
}

export function listChecks(creature: unknown): (Listed & { score: number })[] {
  return listOf(creature, (actor) =>
    ABILITIES.map((id) => ({ id, name: t(`Ability.${id}.name`), score: abilityScore(actor, id) })),
  );
}

export async function rollCheck(
  creature: unknown,
  ability: unknown,
  { skipDialog = false } = {},
): Promise<boolean | null> {
  const [actor, id] = [creatureFrom(creature), oneOf(ABILITIES, ability)];
  if (!mayPlay(actor)) return null;
  return skipDialog ? checks.rollCheck(actor, id) : askForCheck(actor, id);
}

export async function rollSave(creature: unknown, options: unknown = {}): Promise<boolean | null> {
  const actor = creatureFrom(creature);
  const { dc, against = "" }: { dc?: unknown; against?: unknown } = Object(options);
  const isDc = dc === undefined || typeof dc === "number";
  if (typeof options !== "object" || !isDc || typeof against !== "string")
    throw new TypeError(t("Modules.Api.badSave"));
  if (!mayPlay(actor)) return null;
  return dc === undefined ? askForSave(actor) : checks.rollSave(actor, dc, against);
}

export function listActions(creature: unknown): Listed[] {
  return listOf(creature, (actor) =>
    actionsOf(actor).map(({ id, label, icon, hint, pressed = false, obstacle }) => ({
      id,
      name: label,
      icon,
      hint,
      active: pressed,
      obstacle,
    })),
  );
}

/** Actions come and go, such as standing up, so a macro's id that isn't on offer only warns. */
export async function takeAction(creature: unknown, id: unknown): Promise<void> {
  const actor = creatureFrom(creature);
  if (!mayPlay(actor)) return;
  const action = actionsOf(actor).find((offered) => offered.id === id);
  if (action) await startAction(action);
  else warn("Modules.Api.notOffered", { name: actor.name, id: String(id) });
}

export function listConditions(creature: unknown): Listed[] {
  return listOf(creature, (actor) =>
    switchableConditions().map((id) => ({
      id,
      name: conditionName(id, actor),
      img: conditionIcon(id),
      hint: conditionHint(id),
      active: actor.statuses.has(id),
    })),
  );
}

export async function toggleCondition(
  creature: unknown,
  condition: unknown,
  active?: unknown,
): Promise<void> {
  const [actor, id] = [creatureFrom(creature), oneOf(switchableConditions(), condition)];
  if (active !== undefined && typeof active !== "boolean") throw new TypeError(t("Modules.Api.badSwitch"));
  const isOn = actor.statuses.has(id);
  if (!mayPlay(actor) || active === isOn) return;
  await once(`condition ${actor.uuid} ${id}`, () => (isOn ? clearCondition : addCause)(actor, id));
}
