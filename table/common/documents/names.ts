/** The document types that the table models, and how they nest. Follows each `metadata` in common/documents. */
export const WORLD_COLLECTIONS = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
} as const;

/** For each parent: the name of each embedded type, and the field that holds it. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export const CORE_TYPES: Record<string, string[]> = {
  ActiveEffect: ["base"],
  ChatMessage: ["base"],
  Combat: ["base"],
  Combatant: ["base"],
  Folder: ["Actor", "Item", "Scene", "JournalEntry", "Macro", "RollTable", "Compendium"],
  JournalEntryPage: ["text", "image"],
  Macro: ["script", "chat"],
  TableResult: ["text", "document"],
};

export function embeddedField(parentName: string, documentName: string): string {
  const field = EMBEDDED[parentName]?.[documentName];
  if (!field) throw new Error(`${documentName} is not an embedded document of ${parentName}.`);
  return field;
}
