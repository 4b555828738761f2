import type { Encounter, Group } from "../../src/rules/forecast/encounter.ts";
import type { PowerProblem } from "../../src/rules/powers/reading.ts";
import type { Profile } from "../../src/rules/tactics/profile.ts";
import type { DataModel } from "../../table/common/data-model.ts";
import type { ActiveEffect, Actor, Item } from "./documents.ts";

export function groupOf(actor: Actor): Omit<Group, "side" | "count">;
export function worldRules(): Pick<Encounter, "ruleset" | "individualInitiative" | "consequences">;
export function leftOutOf(actor: Actor, profile: Profile): string[];
export const dataModels: Record<string, Record<string, typeof DataModel>>;
export const PennetraActiveEffect: typeof ActiveEffect;
export const PennetraActor: typeof Actor;
export const PennetraItem: typeof Item;
export function problemText(problem: PowerProblem): string;
export function registerSettings(): void;
export function applyEffects(actor: Actor, phase: string): void;
