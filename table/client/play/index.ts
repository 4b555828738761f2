import { Combat } from "./combat.ts";
import { Combatant } from "./combatant.ts";
import { Macro } from "./macro.ts";
import { RollTable, TableResult } from "./roll-table.ts";

export const playDocuments = { Combat, Combatant, Macro, RollTable, TableResult };
