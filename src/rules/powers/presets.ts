/** Powers to start from, as they are stored. Each takes its name from the language files. */
export const PRESETS = {
  venom: {
    on: "hit",
    save: { dc: 3, against: "poison" },
    effects: [
      { kind: "damage", formula: "1d6", type: "poison" },
      { kind: "condition", condition: "poisoned" },
    ],
  },
  paralysis: {
    on: "hit",
    save: { dc: 3, against: "paralysis" },
    effects: [{ kind: "condition", condition: "paralyzed", until: "rounds", count: 2 }],
  },
  breath: {
    within: 30,
    save: { dc: 4, against: "fire" },
    uses: { recharge: 5 },
    effects: [{ kind: "damage", formula: "3d6", type: "fire", onSave: "half" }],
  },
  regeneration: {
    on: "turnStart",
    when: { unlessHurtBy: ["fire", "acid"] },
    effects: [{ kind: "heal", formula: "3" }],
  },
  grab: {
    on: "hit",
    save: { dc: 4, against: "grapple" },
    effects: [{ kind: "condition", condition: "grappled" }],
  },
  drain: {
    on: "hit",
    save: { dc: 3, against: "drain" },
    effects: [{ kind: "drain", what: "str", formula: "1d4" }],
  },
  deathBurst: {
    on: "fall",
    to: "everyone",
    within: 10,
    save: { dc: 4, against: "blast" },
    effects: [{ kind: "damage", formula: "2d6", type: "fire", onSave: "half" }],
  },
  aura: {
    on: "turnStart",
    within: 10,
    save: { dc: 3, against: "fear" },
    effects: [{ kind: "condition", condition: "frightened", until: "rounds" }],
  },
  potion: { most: 1, uses: { consumes: "item" }, effects: [{ kind: "heal", formula: "2d4 + 2" }] },
  blank: {},
} satisfies Record<string, Record<string, unknown>>;

export type Preset = keyof typeof PRESETS;

export function isPreset(key: string): key is Preset {
  return Object.hasOwn(PRESETS, key);
}
