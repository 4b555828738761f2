// Follows client/dice/_module.d.mts.
import { chanceControls } from "./chance.ts";
import { diceConfig } from "./config.ts";
import { diceSoNice } from "./dice-so-nice.ts";
import { Roll } from "./roll.ts";
import { enterManually } from "./manual-entry.ts";
import { DiceTerm, Die } from "./terms/die.ts";
import { FunctionTerm, ParentheticalTerm, PoolTerm } from "./terms/groups.ts";
import { NumericTerm, OperatorTerm, StringTerm } from "./terms/plain.ts";
import { RollTerm } from "./terms/term.ts";

const termTypes = { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, StringTerm };

Object.assign(diceConfig, { rolls: [Roll], types: [Die], terms: { d: Die }, termTypes });

/** `foundry.dice` */
export const dice = { Roll, terms: { ...termTypes, DiceTerm, Die, RollTerm } };

/** `practiceTable.dice`, for tests alone. */
export const diceControls = { ...chanceControls, enterManually, diceSoNice };
Object.assign(((globalThis as { practiceTable?: object }).practiceTable ??= {}), { dice: diceControls });

export { diceConfig, Roll };
