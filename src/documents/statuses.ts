import { icon } from "../constants.ts";
import { effectIdOf } from "../data/actor/causes.ts";
import { isCondition, type Condition } from "../rules/condition-table.ts";

const ICONS: Record<Condition, string> = {
  dead: icon("death-skull"),
  down: icon("knockout"),
  prone: icon("falling"),
  disarmed: icon("drop-weapon"),
  grappled: icon("grab"),
  rooted: icon("tree-roots"),
  dazed: icon("knocked-out-stars"),
  wounded: icon("bleeding-wound"),
  unaware: icon("surprised"),
  unconscious: icon("coma"),
  asleep: icon("night-sleep"),
  paralyzed: icon("frozen-body"),
  poisoned: icon("poison-bottle"),
  diseased: icon("vomiting"),
  blind: icon("blindfold"),
  invisible: icon("invisible"),
  frightened: icon("terror"),
  charmed: icon("charm"),
  burning: icon("flame"),
  drained: icon("life-tap"),
  petrified: icon("stone-bust"),
  fled: icon("run"),
  surrendered: icon("flying-flag"),
  totalDefense: icon("shield-reflect"),
  guarding: icon("checked-shield"),
  raging: icon("enrage"),
  drunk: icon("beer-stein"),
};

/** How a condition looks. The name and hint are keys of the language file, or plain words. */
export interface Look {
  name: string;
  hint: string;
  img: string;
}

const LOOKS = new Map<string, Look>(
  Object.entries(ICONS).map(([id, img]) => [
    id,
    { name: `PENNETRA.Condition.${id}.name`, hint: `PENNETRA.Condition.${id}.hint`, img },
  ]),
);

/** Words that aren't a key stay as they are. */
function translated(words: string): string {
  return game.i18n.has(words) ? game.i18n.localize(words) : words;
}

/** A monster at 0 HP is only defeated: it may be routed, or rise again. Anyone else with that status is dead. */
export function conditionName(condition: string, bearer?: { type: string } | null): string {
  if (condition === "dead" && bearer?.type === "monster") return translated("PENNETRA.Fight.defeated");
  return translated(LOOKS.get(condition)?.name ?? condition);
}

export function conditionHint(condition: string): string {
  return translated(LOOKS.get(condition)?.hint ?? "");
}

export function conditionIcon(condition: string): string {
  return LOOKS.get(condition)?.img ?? icon("magic-swirl");
}

function statusOf([id, { name, img }]: [string, Look]): (typeof CONFIG.statusEffects)[number] {
  return { id, name, img, _id: effectIdOf(id) };
}

/** Ours replace Foundry's list, but for the statuses that its vision and movement read, such as flying. */
export function registerStatuses(): void {
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  const kept = CONFIG.statusEffects.filter(({ id }) => special.includes(id) && !isCondition(id));
  CONFIG.statusEffects = [...[...LOOKS].map(statusOf), ...kept];
}

/** For a module's condition. */
export function addStatus(id: string, look: Look): void {
  LOOKS.set(id, look);
  CONFIG.statusEffects = [...CONFIG.statusEffects.filter((status) => status.id !== id), statusOf([id, look])];
}
