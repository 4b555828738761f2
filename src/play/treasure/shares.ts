import type { Character } from "../../data/guards.ts";
import { is } from "../../rules/condition-table.ts";
import { HIRELING_SHARE } from "../../rules/treasure.ts";
import { partyMembers } from "../exploring/party.ts";

export interface Sharer {
  member: Character;
  share: number;
}

/** Who shares in coins and XP, and by how much: the party's living members. */
export function sharers(): Sharer[] {
  return partyMembers()
    .filter(({ statuses }) => !is(statuses, "lifeless"))
    .map((member) => ({ member, share: member.system.hireling ? HIRELING_SHARE : 1 }));
}
