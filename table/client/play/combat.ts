// Follows client/documents/combat.d.mts.
import type { EmbeddedCollection } from "../../common/embedded-collection.ts";
import { refuse, retire } from "../../common/strict.ts";
import type { Data } from "../../common/utils/index.ts";
import { CONFIG, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { track } from "../core/idle.ts";
import { ClientDocument } from "../documents/client-document.ts";
import type { Actor, Scene, TokenDocument } from "../documents/index.ts";
import { applications } from "./applications.ts";
import type { Combatant } from "./combatant.ts";
import { type InitiativeOptions, rollInitiatives, setInitiatives } from "./initiative.ts";
import { runTurnEvents } from "./turn-events.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

type Arguments<Handler extends keyof ClientDocument & `${string}DescendantDocuments`> = Parameters<
  ClientDocument[Handler]
>;

export class Combat extends ClientDocument {
  static override documentName = "Combat";
  declare round: number;
  declare turn: number | null;
  declare active: boolean;
  declare scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | null | undefined {
    return this.turn === null ? null : this.turns[this.turn];
  }

  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  get isView(): boolean {
    return game.combat === this;
  }

  get isActive(): boolean {
    return this.active && this.isView;
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Passed unbound, so an override that reads `this` fails.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current ??= this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.contents.filter(
      ({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id),
    );
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.contents.filter(
      ({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id),
    );
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const { roundTime, turnTime } = CONFIG.time;
    const rounds = Math.max(1, toRound) - Math.max(1, fromRound);
    return rounds * roundTime + (rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0)) * turnTime;
  }

  async activate(): Promise<void> {
    for (const other of game.combats)
      if (other.active && other !== this) await other.update({ active: false });
    await this.update({ active: true });
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? this.#goTo(this.round, turn, 1) : this.nextRound();
  }

  async previousTurn(): Promise<this> {
    return this.started && this.turn ? this.#goTo(this.round, this.turn - 1, -1) : this.previousRound();
  }

  async nextRound(): Promise<this> {
    return this.#goTo(this.round + 1, this.turn === null ? null : 0, 1);
  }

  async previousRound(): Promise<this> {
    const turn = this.round === 1 || this.turn === null ? null : Math.max(0, this.turns.length - 1);
    return this.started ? this.#goTo(this.round - 1, turn, -1) : this;
  }

  async #goTo(round: number, turn: number | null, direction: number): Promise<this> {
    const changes = { round, turn };
    const options = {
      direction,
      worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) },
    };
    Hooks.callAll(round === this.round ? "combatTurn" : "combatRound", this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async endCombat(): Promise<this> {
    const question = {
      window: { title: "End the encounter?" },
      content: "<p>This empties the combat tracker.</p>",
    };
    if (await applications().api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    await rollInitiatives(this, [ids].flat(), options);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    const waiting = this.combatants.contents.filter(({ initiative }) => initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: InitiativeOptions): Promise<this> {
    const waiting = this.combatants.contents.filter(({ initiative, isNPC }) => isNPC && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async resetAll(options: InitiativeOptions = {}): Promise<void> {
    await setInitiatives(
      this,
      this.turns.map(({ id }) => ({ _id: id, initiative: null })),
      options,
    );
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await setInitiatives(this, [{ _id: id, initiative }], {});
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#noteTurn(options.turnEvents !== false);
  }

  override _onCreateDescendantDocuments(...args: Arguments<"_onCreateDescendantDocuments">): void {
    super._onCreateDescendantDocuments(...args);
    this.#keepTurn(args[4], args[5]);
  }

  override _onUpdateDescendantDocuments(...args: Arguments<"_onUpdateDescendantDocuments">): void {
    super._onUpdateDescendantDocuments(...args);
    this.#keepTurn(args[4], args[5]);
  }

  override _onDeleteDescendantDocuments(...args: Arguments<"_onDeleteDescendantDocuments">): void {
    super._onDeleteDescendantDocuments(...args);
    this.#keepTurn(args[4], args[5]);
  }

  /** When the order changes, the turn stays with its combatant, unless the operation names a `combatTurn`. */
  #keepTurn({ combatTurn }: Data, userId: string): void {
    const { user, users } = game;
    const place = this.setupTurns().findIndex(({ id }) => id === this.current.combatantId);
    const kept = place >= 0 ? place : Math.max(0, Math.min(this.turn ?? 0, this.turns.length - 1));
    const turn = combatTurn ?? (this.started && this.turn !== null ? kept : this.turn);
    const writes = users.get(userId)?.isGM ? userId === user.id : user.isActiveGM;
    if (turn === this.turn) this.#noteTurn(false);
    else if (writes) void track(this.update({ turn }, { turnEvents: false }));
  }

  #noteTurn(withEvents: boolean): void {
    const now = this._getCurrentState();
    const moved = now.round !== this.current.round || now.turn !== this.current.turn;
    if (moved) this.previous = this.current;
    this.current = now;
    if (moved && withEvents) void track(this._manageTurnEvents());
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  async _onStartRound(_context: Data): Promise<void> {}

  async _onEndRound(_context: Data): Promise<void> {}
}

refuse(Combat.prototype, "Combat", [
  "settings",
  "toggleSceneLink",
  "updateCombatantActors",
  "clearMovementHistories",
]);
retire(Combat.prototype, "Combat", {
  getCombatantByActor: "getCombatantsByActor",
  getCombatantByToken: "getCombatantsByToken",
});
