const loaded = new Map<string, Promise<unknown>>();

/**
 * Makes a template a partial, under `name` or else its path. Foundry would fetch it over the socket for each
 * caller that comes before it has arrived, and for every caller that gives it a name.
 */
export function loadPartial(path: string, name = path): Promise<unknown> {
  const loading =
    loaded.get(name) ??
    foundry.applications.handlebars.getTemplate(path, name).catch((error: unknown) => {
      loaded.delete(name);
      throw error;
    });
  loaded.set(name, loading);
  return loading;
}
