/** Fixed ids let a later visit sweep up after a run that was cut short, and can match nothing of the GM's own. */
export const IDS = {
  hero: "penSelfCheckHero",
  foe: "penSelfCheckFoe0",
  imported: "penSelfCheckCopy",
  item: "penSelfCheckItem",
  scene: "penSelfCheckMap0",
  loot: "penSelfCheckLoot",
  note: "penSelfCheckNote",
};
