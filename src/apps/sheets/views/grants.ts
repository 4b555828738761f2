import type { ItemOf } from "../../../data/guards.ts";
import { byName, t } from "../../../i18n.ts";

interface Candidate {
  uuid: string;
  name: string;
  type: string;
}

/** Every feature and ability that the user can see, for adding one without a drag. */
function candidates(): Candidate[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const indexed = packs.flatMap((pack) => pack.index.contents as unknown as Candidate[]);
  return [...game.items.filter((item) => item.visible), ...indexed]
    .filter(({ type }) => type === "feature" || type === "ability")
    .map(({ uuid, name, type }) => ({ uuid, name, type }))
    .sort(byName);
}

async function grantRow(
  { level, uuid, leaves }: ItemOf<"class">["system"]["grants"][number],
  index: number,
): Promise<object> {
  const item = uuid ? await fromUuid(uuid) : null;
  const found = item instanceof Item;
  return {
    index,
    level,
    leaves,
    uuid,
    name: found ? item.name : t("Sheet.Grants.gone"),
    img: found ? item.img : null,
  };
}

export async function grantsView(item: ItemOf<"class">): Promise<object> {
  const { grants } = item.system;
  return {
    updatesHolders: game.user.isGM && !item.parent,
    rows: await Promise.all(grants.map(grantRow)),
    candidates: candidates().filter(({ uuid }) => !grants.some((grant) => grant.uuid === uuid)),
  };
}
