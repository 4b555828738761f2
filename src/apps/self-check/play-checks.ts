import { clearCondition, setCondition } from "../../documents/conditions.ts";
import { powersOf } from "../../data/item/powers.ts";
import { t } from "../../i18n.ts";
import { commitDecisions } from "../../play/attack/decide.ts";
import { attackIn } from "../../play/attack/read-card.ts";
import { rollAttack } from "../../play/attack/roll-attack.ts";
import { areAdjacent } from "../../play/card/geometry.ts";
import { amountOf, freshReceipt, isBlow, linesOf } from "../../play/card/lines.ts";
import { ask } from "../../play/card/requests.ts";
import { rollPower } from "../../play/powers/use-power.ts";
import { noWishes, planFor } from "../../play/turn/plan.ts";
import { rollTurn } from "../../play/turn/roll-turn.ts";
import { rosterFor } from "../../play/turn/roster.ts";
import { NO_SITUATION } from "../../rules/attack.ts";
import { sum } from "../../rules/dice.ts";
import { RULESET_IDS, type RulesetId } from "../../rules/rulesets/ruleset.ts";
import { askAssignment, withdrawAssignment } from "../assign/assignment-dialog.ts";
import { attackTask } from "../attack/attack-task.ts";
import type { Card } from "../../data/guards.ts";
import { expectSame, expectSoon, present, type Check } from "./check.ts";
import { IDS } from "./ids.ts";
import { STAGE_HP, type Stage } from "./stage.ts";

async function openDialog(card: Card): Promise<void> {
  const attack = present("card", attackIn(card.system));
  const task = attackTask(card, attack, present("dice", attack.swings[0]), 0);
  const answer = askAssignment(task);
  const windows = (): foundry.applications.api.ApplicationV2.Any[] => [
    ...foundry.applications.instances.values(),
  ];
  const isShown = (): boolean =>
    windows().some((app) => app.rendered && app.element.querySelector(".pen-slots .pen-die"));
  await Promise.race([answer, expectSoon("dialog", isShown, true)]).finally(() =>
    withdrawAssignment(task.id),
  );
  await answer;
}

async function playAttack({ hero, foe, weapon }: Stage, ruleset: RulesetId): Promise<void> {
  const order = {
    actor: hero.actor,
    weapon,
    targets: [foe],
    situation: NO_SITUATION,
    thrown: false,
    opportunity: false,
  };
  const card = present("card", await rollAttack({ ...order, ruleset, mode: "self" }, true));
  await openDialog(card);
  await commitDecisions(card, []);
  await expectSoon("cardState", () => card.system.state, "settled");
  const state = (): unknown => card.system.state === "settled" && card.system.receipts[0]?.state;
  if (state() === "waiting") await ask(card, { action: "apply" });
  await expectSoon("blowState", state, "applied");

  const blow = present("card", linesOf(card.system).find(isBlow));
  expectSame("hp", foe.actor.system.hp.value, STAGE_HP - amountOf(blow, freshReceipt(blow)));
  expectSame("baseHp", foe.token?.baseActor?.toObject().system.hp?.value, null);
  present("card", (await card.renderHTML()).querySelector(".pen-card .pen-amount"));
  present("dice", card.rolls[0]?.dice[0]);

  await ask(card, { action: "undo" });
  await expectSoon("blowState", state, "undone");
  expectSame("hp", foe.actor.system.hp.value, STAGE_HP);
  expectSame("conditions", foe.actor.statuses.size, 0);
  await expectSoon("request", () => game.messages.has(card.system.receipts[0]?.request ?? ""), false);
}

/** With Defense 1 no swing can miss. There is no combat on the stage, so the tracker is left alone. */
async function playMonstersTurn({ hero, foe }: Stage): Promise<void> {
  const roster = present("token", rosterFor({ tokens: [present("token", foe.token)] }));
  const plan = planFor(roster, noWishes(), "double");
  const card = present("card", await rollTurn(plan, "self"));
  const states = (): unknown =>
    card.system.state === "settled" && card.system.receipts.map(({ state }) => state).join();
  await expectSoon("cardState", () => card.system.state, "settled");
  await ask(card, { action: "apply" });
  await expectSoon("blowState", states, "applied,applied");
  const damage = sum(
    linesOf(card.system)
      .filter(isBlow)
      .map((blow) => amountOf(blow, freshReceipt(blow))),
  );
  expectSame("hp", hero.actor.system.hp.value, STAGE_HP - damage);
  expectSame("dice", card.rolls.length, 1);
  present("card", (await card.renderHTML()).querySelector(".pen-turn-card .pen-summary"));

  await ask(card, { action: "undo" });
  await expectSoon("blowState", states, "undone,undone");
  expectSame("hp", hero.actor.system.hp.value, STAGE_HP);
  await expectSoon("request", () => game.messages.has(card.system.receipts[0]?.request ?? ""), false);
}

const DEFENSE_KEY = "system.bonuses.defense";

/** In the shape of version 13, as the packs have it. Mode 2 adds. */
function plusOneDefense(): { name: string } {
  return Object.assign(
    { name: t("SelfCheck.title") },
    { changes: [{ key: DEFENSE_KEY, mode: 2, value: "1" }] },
  );
}

/** It deals 3 damage, knocks prone, and gives +2 Defense and a copy of its item's effect, whatever the save. */
async function makePower(actor: Actor.Implementation): Promise<Item.Implementation> {
  const name = t("SelfCheck.title");
  const effects = [
    { kind: "damage", formula: "3" },
    { kind: "condition", condition: "prone" },
    { kind: "bonus", key: DEFENSE_KEY, amount: 2 },
    { kind: "bonus", copyOf: `${actor.uuid}.Item.${IDS.item}.ActiveEffect.${IDS.item}` },
  ].map((effect) => ({ ...effect, onSave: "full" }));
  const data = {
    _id: IDS.item,
    name,
    type: "ability",
    effects: [{ _id: IDS.item, ...plusOneDefense(), transfer: false }],
    system: { powers: [{ name, to: "targets", save: { dc: 12 }, effects }] },
  };
  const [item] = await actor.createEmbeddedDocuments("Item", [data as Item.CreateData], { keepId: true });
  return present("item", item);
}

async function playPower({ hero, foe }: Stage): Promise<void> {
  const item = await makePower(hero.actor);
  const { power, index } = present("power", powersOf(item)[0]);
  const { defense } = foe.actor.system;
  const order = { user: hero, item: { id: IDS.item, name: item.name, img: item.img ?? "" }, index, power };
  const card = present("card", await rollPower({ ...order, figures: [foe] }));
  await expectSoon("cardState", () => card.system.state, "settled");
  const state = (): unknown => card.system.state === "settled" && card.system.receipts[0]?.state;
  if (state() === "waiting") await ask(card, { action: "apply" });
  await expectSoon("blowState", state, "applied");
  expectSame("hp", foe.actor.system.hp.value, STAGE_HP - 3);
  expectSame("conditions", [...foe.actor.statuses].join(), "prone");
  expectSame("defense", foe.actor.system.defense, defense + 3);
  // Version 14 ends the effects that it tracks, and ours have ends of their own.
  expectSame(
    "tracked",
    foe.actor.effects.filter((effect) => Reflect.get(effect, "isExpiryTrackable")).length,
    0,
  );
  present("card", (await card.renderHTML()).querySelector(".pen-card"));

  await ask(card, { action: "undo" });
  await expectSoon("blowState", state, "undone");
  expectSame("hp", foe.actor.system.hp.value, STAGE_HP);
  expectSame("effects", foe.actor.effects.size, 0);
  await expectSoon("request", () => game.messages.has(card.system.receipts[0]?.request ?? ""), false);
}

async function applyEffect({ hero: { actor } }: Stage): Promise<void> {
  const before = actor.system.defense;
  const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [plusOneDefense()]);
  expectSame("defense", actor.system.defense, before + 1);
  await effect?.delete();
  expectSame("defense", actor.system.defense, before);
}

async function toggleConditions({ foe: { actor } }: Stage): Promise<void> {
  await setCondition(actor, "prone");
  expectSame("conditions", [...actor.statuses].join(), "prone");
  await clearCondition(actor, "prone");
  await actor.update({ system: { hp: { value: 0 } } });
  await expectSoon("conditions", () => [...actor.statuses].join(), "dead");
  await actor.update({ system: { hp: { value: STAGE_HP } } });
  await expectSoon("conditions", () => actor.statuses.size, 0);
}

async function checkTokens({ hero, foe }: Stage): Promise<void> {
  const [own, other] = [present("token", hero.token), present("token", foe.token)];
  expectSame("linked", [own.actorLink, other.actorLink].join(), "true,false");
  expectSame("adjacent", areAdjacent(own, other), true);
}

export function playChecks(stage: () => Stage): Check[] {
  return [
    { name: t("SelfCheck.tokens"), run: () => checkTokens(stage()) },
    { name: t("SelfCheck.effect"), run: () => applyEffect(stage()) },
    { name: t("SelfCheck.conditions"), run: () => toggleConditions(stage()) },
    ...RULESET_IDS.map((ruleset) => ({
      name: t("SelfCheck.attack", { ruleset: t(`Ruleset.${ruleset}`) }),
      run: () => playAttack(stage(), ruleset),
    })),
    { name: t("SelfCheck.power"), run: () => playPower(stage()) },
    { name: t("SelfCheck.turn"), run: () => playMonstersTurn(stage()) },
  ];
}
