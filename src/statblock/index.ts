export { type ActorData, type FallbackNames, toActorData } from "./actor.ts";
export {
  type AcDirection,
  canFlipAc,
  type Conversion,
  convertBlock,
  identityOf,
  isAcInDoubt,
  readAcAs,
  revise,
  settleAc,
} from "./conversion.ts";
export { type AttackRow, applyEdits, type Edited, type Edits } from "./edits.ts";
export { RANGES } from "./limits.ts";
export type { ConvertedMonster } from "./monster.ts";
export type { ReadAttack, Reading } from "./read/reading.ts";
export { type Defense, isHardLock } from "./specials/defenses.ts";
export type { MonsterPower } from "./specials/powers.ts";
export type { StoredPower } from "./specials/stored-power.ts";
export type { Block } from "./split/block.ts";
export { isTooLarge, MAX_BLOCKS, MAX_BYTES, type Refusal, splitBlocks } from "./split/split.ts";
export type { Warning, WarningKey } from "./warnings.ts";
export type { MonsterAttack } from "./weapons.ts";
