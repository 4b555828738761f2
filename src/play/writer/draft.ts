import { causesOf } from "../../data/actor/causes.ts";
import { traitsOf } from "../../data/actor/traits.ts";
import { isCreature, type Card, type Creature } from "../../data/guards.ts";
import type { CardData, CardResult, Receipt, Work } from "../../data/message/card.ts";
import type { StoredFigure } from "../../data/message/stored-figure.ts";
import { rollFace } from "../../dice/rolling.ts";
import { momentOf } from "../../documents/moments.ts";
import { combatOf } from "../../documents/round-uses.ts";
import { sideOf } from "../../documents/sides.ts";
import { RULESETS } from "../../rules/attack.ts";
import { FALLEN } from "../../rules/causes.ts";
import { hasRunOut, turnsBegun, type Moment } from "../../rules/ends.ts";
import type { Arena } from "../../rules/fight/arena.ts";
import type { HeldPower } from "../../rules/fight/held-power.ts";
import { Log } from "../../rules/fight/log.ts";
import { Participant } from "../../rules/fight/participant.ts";
import { entryIn, land, takeBack, type Account, type Entry } from "../../rules/ledger.ts";
import { isOn } from "../../settings.ts";
import { actorOf, figureAt, figureOf, figuresOf, type Figure } from "../card/figures.ts";
import { feetBetween } from "../card/geometry.ts";
import { entriesOf } from "../card/lines.ts";
import { presencesAround } from "../powers/presence.ts";
import { spentOf } from "../powers/uses.ts";
import { everyActor } from "../round/fighters.ts";
import { accountOf } from "./accounts.ts";

interface DraftedCreature {
  figure: Figure;
  who: Participant;
  moment: Moment;
}

/** The world as the power engine sees it. It reads each creature once, and writes nothing: `work` lists what to write. */
export class Draft implements Arena {
  readonly log = new Log((who) => this.momentOf(who));
  readonly work: Work = { takeBack: [], land: [], time: null };
  /** All that has been played. */
  readonly results: CardResult[] = [];
  readonly consequences: boolean;
  survivalChecks = true;
  /** Whether playing it again could come out differently. */
  hasRolled = false;

  readonly #card: Card | undefined;
  readonly #at: CardData["at"];
  readonly #members = new Map<string, DraftedCreature>();
  readonly #accounts = new Map<string, Account>();
  #afflicted: Creature[] | undefined;
  #known: Receipt["dice"] = [];
  #dice: Receipt["dice"] = [];

  /** `card` is passed to the hooks. A draft without one is only a trial, and fires none. */
  constructor(rules?: Pick<CardData, "ruleset" | "at">, card?: Card) {
    this.consequences = rules !== undefined && RULESETS[rules.ruleset].activeDefense && isOn("consequences");
    this.#at = rules?.at ?? null;
    this.#card = card;
  }

  /** Everyone that it has read. */
  get figures(): Figure[] {
    return [...this.#members.values()].map(({ figure }) => figure);
  }

  accountOf(actor: Creature): Account {
    return this.#accounts.get(actor.uuid ?? "") ?? accountOf(actor);
  }

  participant(figure: Figure): Participant {
    const id = figure.actor.uuid ?? "";
    const member = this.#members.get(id) ?? this.#read(id, figure);
    this.#members.set(id, member);
    return member.who;
  }

  /** Null once its actor has been deleted. */
  at(stored: Pick<StoredFigure, "actor" | "token">): Participant | null {
    const figure = figureAt(stored);
    return figure && this.participant(figure);
  }

  figureOf(who: Participant): Figure {
    return this.#memberOf(who).figure;
  }

  /** Takes results back, the last first. Call it before `play`, since a creature is read only once. */
  takeBack(results: readonly CardResult[]): void {
    for (const entry of entriesOf(results).toReversed()) {
      const actor = actorOf({ actor: entry.who });
      if (!actor) continue;
      this.#accounts.set(entry.who, takeBack(this.accountOf(actor), entry));
      this.work.takeBack.push(entry);
    }
    for (const { seconds } of results) this.#passTime(-seconds);
  }

  /** Lets the engine play. It uses the `known` dice of an earlier landing before it rolls any. */
  play(prefix: string, job: () => void, known: Receipt["dice"] = []): Pick<Receipt, "results" | "dice"> {
    this.#known = [...known];
    this.#dice = [];
    const results = this.log.record(prefix, job).map((result) => {
      this.#passTime(result.seconds);
      const changes = result.changes.flatMap((change) => {
        const actor = actorOf({ actor: change.who });
        if (!actor) return [];
        const account = land(this.accountOf(actor), change);
        this.#accounts.set(change.who, account);
        this.work.land.push(change.id);
        return entryIn(account, change.id) ?? [];
      });
      return { ...result, changes };
    });
    this.results.push(...results);
    return { results, dice: [...this.#dice, ...this.#known] };
  }

  roll(size: number): number {
    const place = this.#known.findIndex((die) => die.size === size);
    const [known] = place < 0 ? [] : this.#known.splice(place, 1);
    const die = known ?? { size, result: rollFace(size) };
    this.#dice.push(die);
    this.hasRolled = true;
    return die.result;
  }

  momentOf(who: Participant): Moment {
    return this.#memberOf(who).moment;
  }

  /** With no distance given, or no token to measure from, that is everyone in its combat. */
  around(who: Participant, feet: number): Participant[] {
    const { actor, token } = this.figureOf(who);
    const combat = feet && token ? undefined : combatOf(actor);
    const fighters = combat?.combatants.contents.flatMap(({ actor: other, token: own }) =>
      isCreature(other) ? { actor: other, token: own } : [],
    );
    const distances = (fighters ?? figuresOf(token?.parent?.tokens ?? []))
      .filter((other) => other.actor !== actor)
      .map((other) => ({ other, distance: token && other.token ? feetBetween(token, other.token) : 0 }))
      .filter(({ distance }) => !feet || distance <= feet);
    return [
      ...new Set(
        distances.sort((a, b) => a.distance - b.distance).map(({ other }) => this.participant(other)),
      ),
    ];
  }

  afflictedBy({ id }: Participant): Participant[] {
    this.#afflicted ??= creaturesWithEffects();
    for (const actor of this.#afflicted)
      if (causesOf(actor).some(({ by }) => by === id)) this.participant(figureOf(actor));
    return [...this.#members.values()].map(({ who }) => who);
  }

  halvesHealing(who: Participant): boolean {
    return presencesAround(this.figureOf(who), "healing").length > 0;
  }

  amountFor(who: Participant, amount: number): number {
    const card = this.#card;
    if (!card) return amount;
    const blow = { actor: this.figureOf(who).actor, card, amount };
    if (!Hooks.call("pennetra.preDamage", blow)) return 0;
    return Number.isFinite(blow.amount) ? Math.trunc(blow.amount) : amount;
  }

  allows(owner: Participant, { power, item: id }: HeldPower, taken: readonly Participant[]): boolean {
    const { actor } = this.figureOf(owner);
    const item = actor.items.get(id);
    const targets = taken.map((who) => this.figureOf(who).actor);
    return !this.#card || !item || Hooks.call("pennetra.prePower", { actor, item, power, targets });
  }

  changed(): void {}

  #memberOf({ id }: Participant): DraftedCreature {
    const member = this.#members.get(id);
    if (!member) throw new Error(`${id} is not in this draft.`);
    return member;
  }

  #passTime(seconds: number): void {
    if (seconds) this.work.time = (this.work.time ?? game.time.worldTime) + seconds;
  }

  #read(id: string, figure: Figure): DraftedCreature {
    const { actor, token } = figure;
    const at = this.#at;
    const moment = momentOf(actor, at ? { round: at.round, turn: at.turn } : undefined);
    const { hp, coins, causes, entries } = this.accountOf(actor);
    const who = new Participant(id, sideOf(actor, token), traitsOf(actor));
    who.setCauses(causes.filter((cause) => cause.id !== FALLEN && !hasRunOut(cause.end, moment)));
    Object.assign(who, { hp, coins, mayHold: true });
    for (const { power, slot } of who.powers.all) who.spent[slot] = spentOf(power, moment);
    for (const entry of this.work.takeBack) if (entry.who === id) refund(who, entry);

    const lastTurn = turnsBegun(moment) - Number(at?.starting ?? false);
    const isRecent = ({ undone, amount, fight, turns }: Entry): boolean =>
      !undone && amount > 0 && fight !== "" && fight === moment.fight && turns >= lastTurn;
    who.hurtBy = entries.filter(isRecent).flatMap(({ harms }) => harms);
    return { figure, who, moment };
  }
}

function creaturesWithEffects(): Creature[] {
  const everyone: unknown[] = everyActor();
  return everyone.filter(isCreature).filter((actor) => actor.effects.size > 0);
}

/** Gives back a use or an item that is being undone. The actor's items won't show that until the draft is written. */
function refund(who: Participant, { items }: Entry): void {
  for (const { action, item, power } of items) {
    const slot = who.powers.all.findIndex((held) => held.item === item && held.index === power);
    const place = who.traits.belongings.findIndex(({ id }) => id === item);
    if (action === "spend" && slot >= 0) who.spent[slot] = Math.max(0, (who.spent[slot] ?? 0) - 1);
    if ((action === "useUp" || action === "throw" || action === "break") && place >= 0)
      who.stock[place] = (who.stock[place] ?? 0) + 1;
  }
}
