/** The string at PENNETRA.<key>, as plain text: escape it before it goes into HTML. */
export function t(key: string, data?: Record<string, string | number>): string {
  if (!data) return game.i18n.localize(`PENNETRA.${key}`);
  const words = Object.entries(data).map(([name, value]): [string, string] => [name, String(value)]);
  return game.i18n.format(`PENNETRA.${key}`, Object.fromEntries(words));
}

/** "+2", "−1", "+0". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function percent(chance: number): string {
  // Rounding must not call a long shot impossible, or a near thing certain.
  const rounded = chance > 1e-9 && chance < 1 - 1e-9 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return rounded.toLocaleString(game.i18n.lang, { style: "percent" });
}

export function decimal(value: number): string {
  return value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
}

/** For `sort`, in the order of the user's language. */
export function alphabetically(a: string, b: string): number {
  return a.localeCompare(b, game.i18n.lang);
}

export function byName(a: { name: string }, b: { name: string }): number {
  return alphabetically(a.name, b.name);
}
