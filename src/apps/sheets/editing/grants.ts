import { isItemOfType, type ItemOf } from "../../../data/guards.ts";
import { warn } from "../../../notifications.ts";
import { editList } from "../../common/sheet-document.ts";

/** Has a class grant a feature or an ability, at first at the same level as its latest. */
export async function addGrant(characterClass: ItemOf<"class">, uuid: string): Promise<void> {
  const item = await fromUuid(uuid);
  if (!(item instanceof Item)) return;
  const { name } = item;
  const { grants } = characterClass.system;
  const isGrantable = isItemOfType(item, "feature") || isItemOfType(item, "ability");
  if (!isGrantable) return warn("Sheet.Grants.wrongType", { name });
  if (item.parent) return warn("Sheet.Grants.owned", { name });
  if (grants.some((grant) => grant.uuid === uuid)) return warn("Sheet.Grants.already", { name });
  await editList(characterClass, "system.grants", (rows) => [
    ...rows,
    { level: grants.at(-1)?.level ?? 1, uuid },
  ]);
}
