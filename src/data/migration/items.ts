// Format 1 had no powers. An ability had one formula, save and condition, and it or a feature had uses by the day.

type Source = Record<string, unknown>;

interface OldAbility {
  formula?: string;
  heals?: boolean;
  damageType?: string;
  save?: { dc?: number; against?: string; damage?: string };
  condition?: string;
  uses?: { max?: number; spent?: number };
}

const OLD_KEYS = ["formula", "heals", "damageType", "save", "condition", "uses"];

const QUAFF = {
  to: "self",
  uses: { consumes: "booze" },
  effects: [
    { kind: "heal", formula: "1d6 + @level" },
    { kind: "condition", condition: "drunk" },
  ],
};

function dailyUses({ uses }: OldAbility): Source {
  return uses?.max ? { uses: { max: uses.max, per: "day", ...(uses.spent && { spent: uses.spent }) } } : {};
}

export function migrateAbility(source: Source): Source {
  if ("powers" in source || !OLD_KEYS.some((key) => key in source)) return source;
  const old: OldAbility = source;
  const { formula, heals, damageType, save: { dc, against, damage } = {}, condition } = old;
  const onSave = damage && damage !== "none" && { onSave: damage };
  const amount = heals
    ? { kind: "heal", formula, raises: true }
    : { kind: "damage", formula, ...(damageType && { type: damageType }) };
  const effects = [
    ...(formula ? [{ ...amount, ...onSave }] : []),
    ...(condition ? [{ kind: "condition", condition }] : []),
  ];
  const save = (dc || against) && { save: { ...(dc && { dc }), ...(against && { against }) } };
  return Object.assign(source, { powers: [{ ...save, ...dailyUses(old), effects }] });
}

export function migrateFeature(source: Source): Source {
  if ("powers" in source || !("uses" in source)) return source;
  const uses = dailyUses(source);
  const limited = "uses" in uses ? [{ to: "self", free: true, ...uses }] : [];
  return Object.assign(source, { powers: source.key === "quaff" ? [QUAFF] : limited });
}
