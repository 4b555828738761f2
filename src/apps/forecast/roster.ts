import { isCreature, isPile, type Creature } from "../../data/guards.ts";
import { combatantSide, sideOf } from "../../documents/sides.ts";
import { allCharacters, partyMembers } from "../../play/exploring/party.ts";
import { headcount, type Group } from "../../rules/forecast/encounter.ts";
import type { Side } from "../../rules/round.ts";
import { groupOf } from "./group.ts";
import { leftOutOf } from "./left-out.ts";

interface RosterEntry {
  id: string;
  uuid: string;
  side: Side;
  count: number;
  /** The tracker has it as defeated, though its actor doesn't show it. */
  defeated: boolean;
}

/** The entries that are alike just now. A token that gets hurt moves to a row of its own. */
export interface RosterRow extends Group {
  id: string;
  name: string;
  img: string;
  maxHp: number;
  leftOut: string[];
  entries: RosterEntry[];
}

async function creatureAt(uuid: string): Promise<Creature | null> {
  const actor: unknown = await fromUuid(uuid).catch(() => null);
  if (!isCreature(actor)) return null;
  // A change of the world's settings doesn't reach actors that are cached from a pack.
  if (actor.pack) actor.reset();
  return actor;
}

function friendlyCharacters(): Creature[] {
  return allCharacters().filter((character) => character.hasPlayerOwner || sideOf(character) === "party");
}

/** Who is in the forecast. It keeps UUIDs, so that every reading has the actors' numbers of the moment. */
export class Roster {
  rows: readonly RosterRow[] = [];
  #entries: RosterEntry[] = [];
  #made = 0;

  /** Gives false for anything but a character or a monster. */
  async add(uuid: string, side?: Side): Promise<boolean> {
    const actor = await creatureAt(uuid);
    if (actor) this.#enter(uuid, side ?? sideOf(actor));
    return actor !== null;
  }

  /** The party, or every friendly character in a world that has no party yet. */
  addParty(): void {
    const party = partyMembers();
    for (const { uuid } of party.length > 0 ? party : friendlyCharacters()) this.#enter(uuid ?? "", "party");
  }

  /** The names of the friendly characters who aren't in the forecast. */
  get absent(): string[] {
    const isEntered = ({ id }: Creature): boolean =>
      this.#entries.some(({ uuid }) => uuid.endsWith(`Actor.${id}`));
    return friendlyCharacters()
      .filter((character) => !isEntered(character))
      .map(({ name }) => name);
  }

  takeCombat(combat: Combat.Implementation): void {
    this.clear();
    for (const combatant of combat.combatants) {
      const { actor } = combatant;
      const defeated = combatant.defeated && !actor?.statuses.has("dead");
      if (actor?.uuid && !isPile(actor)) this.#enter(actor.uuid, combatantSide(combatant), defeated);
    }
  }

  clear(): void {
    this.#entries = [];
  }

  setCount({ entries }: RosterRow, count: number): void {
    let left = count;
    for (const entry of entries) {
      entry.count = entry === entries.at(-1) ? left : Math.min(left, entry.count);
      left -= entry.count;
    }
  }

  changeSide({ entries, side }: RosterRow): void {
    for (const entry of entries) entry.side = side === "party" ? "foes" : "party";
  }

  async read(): Promise<void> {
    this.#entries = this.#entries.filter(({ count }) => count > 0);
    const entries = [...this.#entries];
    const actors = await Promise.all(entries.map(({ uuid }) => creatureAt(uuid)));
    const rows = new Map<string, Omit<RosterRow, "count">>();
    for (const [index, entry] of entries.entries()) {
      const actor = actors[index];
      if (!actor) continue;
      const group = groupOf(actor);
      const looks = {
        name: actor.name,
        img: actor.img ?? "",
        leftOut: leftOutOf(actor, group.profile),
        maxHp: actor.system.hp.max,
      };
      const alike = { ...looks, ...group, side: entry.side, hp: entry.defeated ? 0 : group.hp };
      const key = JSON.stringify(alike);
      const row = rows.get(key) ?? { ...alike, id: entry.id, entries: [] };
      row.entries.push(entry);
      rows.set(key, row);
    }
    this.rows = [...rows.values()].map((row) => ({ ...row, count: headcount(row.entries) }));
  }

  #enter(uuid: string, side: Side, defeated = false): void {
    this.#entries.push({ id: `entry-${this.#made++}`, uuid, side, count: 1, defeated });
  }
}
