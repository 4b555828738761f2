import { specialsNamed } from "../specials/mentions.ts";
import type { Warn } from "../warnings.ts";
import { mergeRepeats, readList } from "./attack-list.ts";
import { areAlike, isWeapon } from "./attack-words.ts";
import { dealtBy, type ReadAttack } from "./reading.ts";

/** The blows of each attack, which may differ in damage, and the damage that found no attack. */
type Pairing = [blows: ReadAttack[][], left: ReadAttack[]];

const stem = (name: string | null): string =>
  name
    ?.toLowerCase()
    .replace(/(?:e?s|e)$/, "")
    .replace(/hoov$/, "hoof") ?? "";
const total = (attacks: ReadAttack[]): number => attacks.reduce((sum, { count }) => sum + count, 0);

/** Whether two spellings name the same attack: "claws" and "claw". */
export function sameName(one: string | null, other: string | null): boolean {
  const [a, b] = [stem(one), stem(other)];
  return a !== "" && b !== "" && (a.includes(b) || b.includes(a));
}

function withDamage(attack: ReadAttack, damage: ReadAttack | undefined): ReadAttack {
  if (!damage || attack.averageDamage !== null) return attack;
  // "petrification gaze" is what the gaze does.
  const words = damage.averageDamage === null ? (damage.name?.split(" ") ?? []) : [];
  const described = words.filter((word) => !sameName(attack.name, word)).join(" ");
  const effect = [attack.effect, described, damage.effect].filter(Boolean).join(", ");
  return { ...attack, ...dealtBy(damage), effect };
}

/** The damage list alone names the attacks: "#AT 3; D 1-4/1-4/1-8". */
function fromDamageAlone(count: number, damages: ReadAttack[]): ReadAttack[] {
  return damages.map((damage) => {
    const together = damages.filter(({ routine }) => routine === damage.routine);
    const repeats = together.length === 1 && damage.count === 1 && damage.routine === 0;
    // With one attack a round, a list of damage is a list of choices.
    const routine = count === 1 ? damages.indexOf(damage) : damage.routine;
    return { ...damage, routine, count: repeats ? count : damage.count };
  });
}

/** Pairs "2 claws, 1 bite" with "1d4 claw, 1d8 bite". */
function byName(attacks: ReadAttack[], damages: ReadAttack[]): Pairing | undefined {
  const names = (attack: ReadAttack, damage: ReadAttack): boolean =>
    sameName(attack.name, damage.name ?? damage.effect.split(" ").at(-1) ?? null);
  const named = attacks.map(
    (attack) =>
      damages.find((damage) => stem(damage.name) === stem(attack.name)) ??
      damages.find((damage) => names(attack, damage)),
  );
  if (!named.some((damage) => damage && damage.averageDamage !== null)) return undefined;
  const unnamed = damages.filter((damage) => !named.includes(damage));
  // In "1d6 or by weapon", the dice are the weapon's.
  const own = named.map((damage) =>
    damage?.averageDamage === null && isWeapon(damage.name) && unnamed[0]?.name === null ? undefined : damage,
  );
  const [blows, left] = inOrder(
    attacks.filter((_, index) => !own[index]),
    unnamed,
  );
  const paired = attacks.map((attack, index) =>
    own[index] ? [withDamage({ ...attack, averageDamage: null }, own[index])] : (blows.shift() ?? []),
  );
  return [paired, left];
}

/** "1 claw or bite" with one roll of damage: the alternatives share it. */
function shareDamage(attacks: ReadAttack[]): ReadAttack[] {
  return attacks.map((attack, index) => {
    const previous = attacks[index - 1];
    const shares =
      previous &&
      previous.routine !== attack.routine &&
      !attack.effect &&
      areAlike(previous.name, attack.name);
    return shares ? withDamage(attack, { ...previous, name: attack.name, effect: "" }) : attack;
  });
}

function inOrder(attacks: ReadAttack[], damages: ReadAttack[]): Pairing {
  const left = [...damages];
  const main = (list: ReadAttack[]): ReadAttack[] => list.filter(({ routine }) => routine === 0);
  const exact = total(damages) === total(attacks) || total(main(damages)) === total(main(attacks));
  const paired = attacks.map((attack, index) => {
    const first = left.shift();
    const blows = [withDamage(attack, first)];
    const spare = (): boolean => left.length > attacks.length - index - 1;
    for (let blow = first?.count ?? 1; blow < attack.count && left.length > 0 && (exact || spare()); blow++) {
      if (left[0]?.averageDamage !== first?.averageDamage && !exact) break;
      blows.push(withDamage({ ...attack, count: 1 }, left.shift()));
    }
    return blows.map((it, at) => (at === 0 ? { ...it, count: attack.count - blows.length + 1 } : it));
  });
  return [paired, left];
}

/** With more damage than attacks, the poison in "1d8/1d6, poison" belongs to the dice before it. */
function withRiders(damages: ReadAttack[], attacks: ReadAttack[]): ReadAttack[] {
  if (total(damages) <= total(attacks)) return damages;
  const joined: ReadAttack[] = [];
  for (const damage of damages) {
    const last = joined.at(-1);
    const effect = damage.averageDamage === null ? (damage.name ?? "") : "";
    const isRider =
      !effect.startsWith("+") &&
      specialsNamed(effect).length > 0 &&
      !attacks.some(({ name }) => sameName(name, effect));
    if (isRider && last?.routine === damage.routine && !last.effect)
      joined.splice(-1, 1, { ...last, effect });
    else joined.push(damage);
  }
  return joined;
}

/** Joins a list of attacks with the list of damage that is printed apart from it. */
export function pairDamage(attacks: ReadAttack[], list: string, warn: Warn): ReadAttack[] {
  const all = readList(list, { ofDamage: true });
  const rolled = all.some(({ averageDamage }) => averageDamage !== null);
  const namesWeapon = attacks.length > 1 && attacks.some(({ name }) => sameName(name, "weapon"));
  // "1d6 or by weapon" is one attack.
  const damages = all.filter(
    ({ name, averageDamage }) =>
      !(rolled && averageDamage === null && !namesWeapon && /^(?:weapon|see below)/i.test(name ?? "")),
  );
  if (attacks.every(({ name }) => name === null)) {
    const count = attacks[0]?.count ?? 0;
    const listed = fromDamageAlone(Math.max(1, count), damages).map((attack, index) =>
      count === 0 ? { ...attack, routine: damages[index]?.routine ?? 0 } : attack,
    );
    const first = total(listed.filter(({ routine }) => routine === 0));
    if (count > 1 && first !== count) warn("damageUnmatched", { text: list });
    return mergeRepeats(listed);
  }
  const [only] = damages;
  if (only && damages.length === 1 && only.name === null && /\beach\b/i.test(list))
    return attacks.map((attack) => withDamage(attack, only));
  const [paired, left] = byName(attacks, damages) ?? inOrder(attacks, withRiders(damages, attacks));
  if (left.some(({ averageDamage }) => averageDamage !== null)) warn("damageUnmatched", { text: list });
  // In "1d4 claw, 1d6 bite, + paralysis", the rest is for every attack.
  const rest = left
    .find(({ name }) => name?.startsWith("+"))
    ?.name?.slice(1)
    .trim();
  const withRest = (attack: ReadAttack): ReadAttack => ({ ...attack, effect: attack.effect || (rest ?? "") });
  return mergeRepeats(shareDamage(paired.flat())).map(withRest);
}
