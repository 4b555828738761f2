export { type ActorData, type FallbackNames, toActorData } from "./actor.ts";
export { canFlipAc, type Conversion, convertBlock, flipAc, revise } from "./conversion.ts";
export type { Monster } from "./monster.ts";
export type { ReadAttack, Reading } from "./read/reading.ts";
export type { Block } from "./split/block.ts";
export { MAX_BLOCKS, MAX_BYTES, type Refusal, splitBlocks } from "./split/split.ts";
export type { Warning, WarningKey } from "./warnings.ts";
export type { MonsterAttack } from "./weapons.ts";
