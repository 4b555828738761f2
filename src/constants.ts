export const SYSTEM_ID = "pennetra";

/** The build draws every icon that is named in a call to this, so pass a literal. */
export function icon(name: string): string {
  return `systems/pennetra/icons/${name}.svg`;
}

export function templatePath(name: string): string {
  return `systems/pennetra/templates/${name}.hbs`;
}
