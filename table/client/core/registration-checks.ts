/** Mistakes in what a system registers, which would otherwise pass in silence. */
import { runtime } from "../../common/runtime.ts";
import { fault } from "../../common/strict.ts";
import { configOf, game } from "./globals.ts";

/** Foundry calls these and the table does not, so an override would go untested. */
const UNCALLED = ["Create", "Update", "Delete"].flatMap((verb) => [
  `_pre${verb}DescendantDocuments`,
  `_pre${verb}Operation`,
  `_on${verb}Operation`,
]);

export function checkRegistrations(documentName: string): void {
  const { documentClass, dataModels, typeLabels } = configOf(documentName);
  const declared = runtime.typesOf(documentName);
  for (const type of Object.keys(dataModels)) {
    if (type !== "base" && !declared.includes(type))
      fault(`The manifest does not list the ${documentName} type "${type}".`);
  }
  for (const label of Object.values(typeLabels))
    if (!game.i18n.has(label)) fault(`Missing translation: ${label}`);
  for (const handler of UNCALLED) {
    if (handler in documentClass || handler in documentClass.prototype)
      fault(`The practice table does not model ${documentName}.${handler}.`);
  }
}
