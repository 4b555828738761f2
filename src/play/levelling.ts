import { isActorOfType, isItemOfType, itemsOfType, type Character } from "../data/guards.ts";
import { hasRoomForLevels, lastPlace } from "../documents/item.ts";
import { t } from "../i18n.ts";
import { warn } from "../notifications.ts";
import { createQueue } from "../queue.ts";
import { sum } from "../rules/dice.ts";
import { grantsReached, hpAfterLevelling } from "../rules/levels.ts";
import { postNotice } from "./notice.ts";

/** What a character's classes came to at one moment. */
interface Standing {
  maxHp: number;
  classes: { key: string; level: number }[];
}

/** Rides on an operation's options, which reach every client, so that only the tab that made it follows it up. */
interface Marked {
  pennetraLevels?: { tab: string; before: Standing };
}

let tab = "";
const oneAtATime = createQueue();

/** While changes to a character wait their turn, each starts from where the last one left off. */
const waiting = new Map<string | null, { before: Standing; changes: number }>();

function standingOf(actor: Character): Standing {
  const classes = itemsOfType(actor, "class").map(({ system: { key, level } }) => ({ key, level }));
  return { maxHp: actor.system.hp.max, classes };
}

/** Makes the granted items those that the classes have reached, and gives the new ones. */
async function settleGrants(actor: Character, before: Standing): Promise<Item.Implementation[]> {
  const classes = itemsOfType(actor, "class").map(({ name, system: { key, level, grants } }) => ({
    name,
    key,
    level,
    grants,
  }));
  const missing = grantsReached(classes);
  const keys = new Set<string | undefined>([...before.classes, ...classes].map(({ key }) => key));
  const surplus: string[] = [];
  for (const { id, flags } of actor.items.contents) {
    const { grant, grantedBy } = flags.pennetra ?? {};
    if (!id || !grant) continue;
    const granting = missing.get(grant);
    missing.delete(grant);
    // One that was copied from another character's class is a gift, and stays.
    if (!granting && keys.has(grantedBy)) surplus.push(id);
    if (granting && granting.key !== grantedBy)
      await actor.items.get(id)?.update({ flags: { pennetra: { grantedBy: granting.key } } });
  }
  if (surplus.length > 0) await actor.deleteEmbeddedDocuments("Item", surplus);

  const arriving: Item.CreateData[] = [];
  for (const [grant, { name, key }] of missing) {
    const source: unknown = await fromUuid(grant).catch(() => null);
    if (isItemOfType(source, "feature") || isItemOfType(source, "ability")) {
      const marks = {
        sort: lastPlace(actor) + arriving.length,
        flags: { pennetra: { grantedBy: key, grant } },
      };
      arriving.push(
        foundry.utils.mergeObject(
          game.items.fromCompendium(source, { clearFolder: true }),
          marks,
        ) as Item.CreateData,
      );
    } else warn("Levels.deadGrant", { name, uuid: grant });
  }
  return arriving.length > 0 ? ((await actor.createEmbeddedDocuments("Item", arriving)) ?? []) : [];
}

async function followMaximum(actor: Character, from: number, to: number): Promise<void> {
  // Null is unhurt, which follows by itself.
  const hp = actor.system._source.hp.value;
  if (typeof hp === "number" && from !== to)
    await actor.update({ system: { hp: { value: hpAfterLevelling(hp, from, to) } } });
}

async function announce(actor: Character, before: Standing, gained: Item.Implementation[]): Promise<void> {
  const raised = itemsOfType(actor, "class").filter(
    ({ system }) => system.level > (before.classes.find(({ key }) => key === system.key)?.level ?? 0),
  );
  if (actor.system.level <= sum(before.classes.map(({ level }) => level))) return;
  const hp = { before: before.maxHp, after: actor.system.hp.max };
  await postNotice({
    actor,
    title: raised.map(({ name, system }) => t("Levels.title", { name, level: system.level })).join(", "),
    icon: "fa-solid fa-angles-up",
    verdict: t("Levels.gained", { level: actor.system.level }),
    tone: "good",
    rows: [
      ...(hp.after === hp.before ? [] : [{ label: t("Levels.hp"), value: t("Levels.hpChange", hp) }]),
      ...gained.map(({ name, type }) => ({ label: game.i18n.localize(`TYPES.Item.${type}`), value: name })),
    ],
  });
}

function followUp(actor: unknown, { pennetraLevels: mark }: Marked): void {
  if (mark?.tab !== tab || !isActorOfType(actor, "character")) return;
  const state = waiting.get(actor.uuid) ?? { before: mark.before, changes: 0 };
  waiting.set(actor.uuid, state);
  state.changes++;
  void oneAtATime(async () => {
    const { before } = state;
    try {
      const gained = await settleGrants(actor, before);
      state.before = standingOf(actor);
      await followMaximum(actor, before.maxHp, state.before.maxHp);
      if (!actor.pack) await announce(actor, before, gained);
    } finally {
      if (--state.changes === 0) waiting.delete(actor.uuid);
    }
  });
}

function mark(actor: unknown, options: Marked): void {
  if (isActorOfType(actor, "character")) options.pennetraLevels = { tab, before: standingOf(actor) };
}

/** Keeps features and HP in step with a character's classes. */
export function registerLevelling(): void {
  tab = foundry.utils.randomID();
  const ofClass = (item: Item.Implementation): unknown => (item.type === "class" ? item.actor : null);
  Hooks.on("preCreateItem", (item, _data, options) => mark(ofClass(item), options as Marked));
  Hooks.on("preUpdateItem", (item, _changed, options) => mark(ofClass(item), options as Marked));
  Hooks.on("preDeleteItem", (item, options) => mark(ofClass(item), options as Marked));
  Hooks.on("createItem", (item, options) => followUp(ofClass(item), options as Marked));
  Hooks.on("updateItem", (item, _changed, options) => followUp(ofClass(item), options as Marked));
  Hooks.on("deleteItem", (item, options) => followUp(ofClass(item), options as Marked));

  // Items that arrive with their actor have no hooks of their own.
  Hooks.on("preCreateActor", (actor, _data, options) => {
    Object.assign(options, { pennetraTab: tab });
    return hasRoomForLevels(actor, 0);
  });
  Hooks.on("createActor", (actor, options) => {
    if ((options as { pennetraTab?: string }).pennetraTab === tab && isActorOfType(actor, "character"))
      void oneAtATime(() => settleGrants(actor, standingOf(actor)));
  });
}
