import { isActorOfType, itemsOfType, type Character } from "../data/guards.ts";
import { isSecondCopy } from "../data/item/twins.ts";
import { hasRoomForLevels } from "../documents/item.ts";
import { t } from "../i18n.ts";
import { warn } from "../notifications.ts";
import { createQueue } from "../queue.ts";
import { sum } from "../rules/dice.ts";
import { askWriter } from "./card/requests.ts";
import { postNotice } from "./notice.ts";
import { spellCount } from "./spells/known.ts";

/** What a character's classes came to at one moment. */
interface Standing {
  maxHp: number;
  classes: { key: string; name: string; level: number }[];
}

/** Rides on an operation's options, which reach every client, so that only the tab that made it follows it up. */
interface Marked {
  pennetraTab?: string;
  pennetraStanding?: Standing;
}

let tab = "";
const oneAtATime = createQueue();

/** Each character after the latest change to its classes. Every tab hears of changes in the server's order. */
const latest = new Map<string | null, Standing>();

function standingOf(actor: Character): Standing {
  const classes = itemsOfType(actor, "class").map(({ name, system: { key, level } }) => ({
    key,
    name,
    level,
  }));
  return { maxHp: actor.system.hp.max, classes };
}

function levelsOf({ classes }: Standing): string {
  return classes
    .map(({ key, level }) => `${key} ${level}`)
    .sort()
    .join();
}

async function warnOfDeadGrants(actor: Character): Promise<void> {
  const { grantable, grantsOf } = await import("./writer/levels.ts");
  for (const [uuid, { name }] of grantsOf(actor)) {
    const isHeld = actor.items.some(({ flags }) => flags.pennetra?.grant === uuid);
    if (!isHeld && !(await grantable(uuid))) warn("Levels.deadGrant", { name, uuid });
  }
}

async function announce(
  actor: Character,
  before: Standing,
  after: Standing,
  gained: Item.Implementation[],
): Promise<void> {
  const [was = 0, level = 0] = [before, after].map(({ classes }) => sum(classes.map((each) => each.level)));
  if (level <= was) return;
  const raised = after.classes.filter(
    (each) => each.level > (before.classes.find(({ key }) => key === each.key)?.level ?? 0),
  );
  const hp = { before: before.maxHp, after: after.maxHp };
  const { toChoose } = spellCount(actor);
  await postNotice({
    actor,
    title: raised.map((each) => t("Levels.title", each)).join(", "),
    icon: "fa-solid fa-angles-up",
    verdict: t("Levels.gained", { level }),
    tone: "good",
    rows: [
      ...(hp.after === hp.before ? [] : [{ label: t("Levels.hp"), value: t("Levels.hpChange", hp) }]),
      ...gained.map(({ name, type }) => ({ label: game.i18n.localize(`TYPES.Item.${type}`), value: name })),
      ...(toChoose ? [{ label: t("Classes.Spells.toChoose"), value: `${toChoose}` }] : []),
    ],
  });
}

async function followUp(actor: Character, before: Standing, after: Standing): Promise<void> {
  const held = new Set(actor.items.map(({ id }) => id));
  const classes = before.classes.map(({ key }) => key);
  await askWriter("levelled", { actor: actor.uuid ?? "", classes, from: before.maxHp, to: after.maxHp }, [
    actor,
  ]);
  await warnOfDeadGrants(actor);
  const gained = actor.items.filter(({ id, flags }) => !held.has(id) && Boolean(flags.pennetra?.grant));
  // A granted feature may raise the maximum too.
  const now = standingOf(actor);
  if (!actor.pack) await announce(actor, before, levelsOf(now) === levelsOf(after) ? now : after, gained);
}

function noteChange(item: Item.Implementation, { pennetraTab, pennetraStanding: seen }: Marked): void {
  const actor: unknown = item.actor;
  if (!seen || !isActorOfType(actor, "character")) return;
  const last = latest.get(actor.uuid) ?? seen;
  const after = standingOf(actor);
  latest.set(actor.uuid, after);
  // If another user's change to the classes arrived first, follow up only what this one adds to it.
  const isCrossed = levelsOf(last) !== levelsOf(seen);
  if (pennetraTab !== tab || (isCrossed && levelsOf(last) === levelsOf(after))) return;
  void oneAtATime(() => followUp(actor, isCrossed ? last : seen, after));
}

function mark(item: Item.Implementation, options: Marked): void {
  const actor: unknown = item.actor;
  options.pennetraTab = tab;
  if (item.type === "class" && isActorOfType(actor, "character") && !isSecondCopy(item))
    options.pennetraStanding = standingOf(actor);
}

/** Keeps features and HP in step with a character's classes. */
export function registerLevelling(): void {
  tab = foundry.utils.randomID();
  const ifClass = (item: Item.Implementation, options: object): void => {
    if (item.type === "class") noteChange(item, options);
  };
  Hooks.on("preCreateItem", (item, _data, options) => mark(item, options as Marked));
  Hooks.on("preUpdateItem", (item, _changed, options) => mark(item, options as Marked));
  Hooks.on("preDeleteItem", (item, options) => mark(item, options as Marked));
  Hooks.on("createItem", (item, options) => {
    // Two users added it at the same moment. The one who came second takes theirs back.
    if (!isSecondCopy(item)) ifClass(item, options);
    else if ((options as Marked).pennetraTab === tab) void item.delete();
  });
  Hooks.on("updateItem", (item, _changed, options) => ifClass(item, options));
  Hooks.on("deleteItem", ifClass);

  // Items that arrive with their actor have no hooks of their own.
  Hooks.on("updateActor", (actor, changed) => {
    if ("items" in changed) latest.delete(actor.uuid);
  });
  Hooks.on("preCreateActor", (actor, _data, options) => {
    Object.assign(options, { pennetraTab: tab });
    return hasRoomForLevels(actor, 0);
  });
  Hooks.on("createActor", (actor, options) => {
    latest.delete(actor.uuid);
    if ((options as Marked).pennetraTab !== tab || !isActorOfType(actor, "character")) return;
    void oneAtATime(async () => {
      await (await import("./writer/levels.ts")).settleGrants(actor);
      await warnOfDeadGrants(actor);
    });
  });
}
