export const SYSTEM_ID = "pennetra";

/** The build draws every icon that is named in a call to this, so pass a literal. */
export function icon(name: string): string {
  return `systems/pennetra/icons/${name}.svg`;
}

export interface Portrait {
  img: string;
  token: string;
}

/** An icon, and a round token of it. Pass a literal here too. */
export function portrait(name: string): Portrait {
  return { img: icon(name), token: `systems/pennetra/tokens/${name}.svg` };
}

export function templatePath(name: string): string {
  return `systems/pennetra/templates/${name}.hbs`;
}
