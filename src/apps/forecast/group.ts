import { causesOf } from "../../data/actor/causes.ts";
import { profileOf } from "../../data/actor/profile.ts";
import type { Creature } from "../../data/guards.ts";
import { momentOf } from "../../documents/moments.ts";
import { spentOf } from "../../play/powers/uses.ts";
import { FALLEN, type Cause } from "../../rules/causes.ts";
import { endsWithFight, hasRunOut, roundsLeft, type Moment } from "../../rules/ends.ts";
import { THIS_FIGHT, type Encounter, type Group } from "../../rules/forecast/encounter.ts";
import { currentRulesetId, isOn } from "../../settings.ts";

/**
 * The cause as if the fight began now, with its remaining time. Ids are dropped so that tokens in the same
 * state share a row.
 */
function restarted(cause: Cause, now: Moment): Cause {
  const { until, time } = cause.end;
  const isCounted = endsWithFight(until) && until !== "fight" && until !== "save";
  const end = {
    until,
    fight: endsWithFight(until) ? THIS_FIGHT : "",
    round: isCounted ? Math.max(1, roundsLeft(cause.end, now)) : 0,
    time: until === "minutes" ? time - now.time : 0,
  };
  return { ...cause, id: "", by: "", since: 0, end };
}

/** The actor as a forecast finds it: with the HP, conditions and uses that it has now. */
export function groupOf(actor: Creature): Pick<Group, "hp" | "profile" | "causes" | "spent"> {
  const now = momentOf(actor);
  const profile = profileOf(actor);
  const causes = causesOf(actor).filter(({ id, end }) => id !== FALLEN && !hasRunOut(end, now));
  return {
    hp: actor.system.hp.value,
    profile,
    causes: causes.map((cause) => restarted(cause, now)),
    spent: profile.traits.powers.map(({ power }) => spentOf(power, now)),
  };
}

export function worldRules(): Pick<Encounter, "ruleset" | "individualInitiative" | "consequences"> {
  return {
    ruleset: currentRulesetId(),
    individualInitiative: isOn("individualInitiative"),
    consequences: isOn("consequences"),
  };
}
