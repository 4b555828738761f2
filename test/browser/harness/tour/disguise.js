/** Makes the words of the interface and of documents recognisable, wherever they are shown. */

/** Follows each translated word. It is invisible, and Playwright ignores it, so the tour finds its way. */
export const TRANSLATED = "\u200b";

/** It breaks out of an attribute, makes an element, and shows whether it was escaped too little or too often. */
export const MARKUP = ` "'><u class=leak>&lt;`;

/** Takes the text of a language file. */
export function pseudoTranslate(language) {
  const mark = (text) =>
    text.replaceAll(/(\{\w+\}|<[^<>]+>)|\p{L}+/gu, (word, kept) => kept ?? word + TRANSLATED);
  return JSON.stringify(
    JSON.parse(language, (_key, value) => (typeof value === "string" ? mark(value) : value)),
  );
}

/** Takes the text of a template. Every element that it draws will say where it came from. */
export function signTemplate(source, file) {
  return source.replaceAll(/<[a-z][\w-]*/g, `$& data-template=${file} `);
}

/**
 * Runs in the page. From now on, `markup` ends the name and every plain text field of each new document.
 * Resolves to the phrases of the packs, which are no part of the interface.
 */
export async function disguiseDocuments(markup) {
  const { ArrayField, HTMLField, SchemaField, StringField } = foundry.data.fields;
  const NOT_WORDS = ["key", "uuid", "formula", "appearing"];

  function mapText(field, value, change) {
    if (value === null) return value;
    if (field instanceof ArrayField) return value.map((each) => mapText(field.element, each, change));
    if (field instanceof SchemaField) {
      const entries = Object.entries(value);
      return Object.fromEntries(
        entries.map(([key, each]) => [key, mapText(field.fields[key], each, change)]),
      );
    }
    const isWords = field instanceof StringField && !field.choices && !NOT_WORDS.includes(field.name);
    return isWords ? change(value, field instanceof HTMLField) : value;
  }

  function mapDocument(document, change) {
    const { _id, name, system } = document.toObject();
    const schema = document.system?.schema;
    return {
      _id,
      name: change(name),
      ...(schema && { system: mapText(schema, system, change) }),
      ...(document.items && {
        items: document.items.map((item) => mapDocument(item, change)),
        prototypeToken: { name: change(name) },
      }),
    };
  }

  const addMarkup = (text, isHtml) => (isHtml || text.endsWith(markup) ? text : text + markup);
  for (const name of ["Actor", "Item", "ActiveEffect", "Scene"]) {
    Hooks.on(`preCreate${name}`, (document) => {
      const { _id, ...changes } = mapDocument(document, addMarkup);
      document.updateSource(changes);
    });
  }

  const phrases = new Set(game.users.map(({ name }) => name));
  function note(text, isHtml) {
    if (!isHtml) return void phrases.add(text);
    const { body } = new DOMParser().parseFromString(text, "text/html");
    for (const part of body.querySelectorAll("*")) phrases.add(part.textContent);
    for (const part of text.split(/<[^>]*>|@\w+\[[^\]]*\]|\[\[.*?\]\]|[{}]/))
      phrases.add(new DOMParser().parseFromString(part, "text/html").body.textContent);
  }
  function notePowers({ system }) {
    for (const { name, when, save, effects = [] } of Array.isArray(system?.powers) ? system.powers : []) {
      const words = [name, when?.ask, save?.against, ...effects.flatMap(({ text, type }) => [text, type])];
      for (const text of words.filter(Boolean)) note(text);
    }
  }
  for (const pack of game.packs) {
    for (const name of [pack.title, ...pack.folders.map((folder) => folder.name)]) note(name);
    for (const document of await pack.getDocuments()) {
      mapDocument(document, note);
      [document, ...(document.items ?? [])].forEach(notePowers);
      for (const { name, description } of document.results ?? []) note(`<p>${name}</p>${description}`, true);
    }
  }
  return [...phrases];
}
